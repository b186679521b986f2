<script setup lang="ts">
import { computed } from 'vue';
import type { Game } from '../../client/index.js';
import { namesOf } from '../games/board.js';
import PresenceDot from '../sitting/PresenceDot.vue';
import PlayerAvatar from './PlayerAvatar.vue';
import SeatClock from './SeatClock.vue';

const { game, seat, note } = defineProps<{
  game: Game;
  seat: number;
  note?: string;
  isReplay?: boolean;
}>();

const player = computed(() => game.players[seat]);
const isToAct = computed(() => game.toAct.includes(seat));
const hasWon = computed(() => game.outcome?.winners.includes(seat));
const notes = computed(() =>
  [player.value?.program && 'Program', note].filter(Boolean).join(' · '),
);
</script>

<template>
  <div class="seat" :class="{ marked: isToAct || hasWon }">
    <PlayerAvatar :id="player?.id" :size="36" class="avatar" />
    <div class="words">
      <strong>
        <span
          v-if="isToAct || hasWon"
          class="mark"
          role="img"
          :aria-label="hasWon ? 'Winner' : 'To act'"
          >{{ hasWon ? '★' : '▸' }}</span
        >
        <PresenceDot :game :seat />
        <bdi>{{ namesOf(game)[seat] }}</bdi>
      </strong>
      <div class="under">
        <small class="muted">{{ notes }}</small>
        <SeatClock v-if="game.clock" :game :seat :is-stopped="isReplay" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.seat {
  display: flex;
  align-items: center;
  gap: 8px;
  min-width: 0;
  padding: 3px 8px 3px 6px;
  border: 1px solid var(--edge);
  border-radius: 14px;
  background: var(--well);
}

.marked {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}

.mark {
  margin-right: 4px;
  color: var(--accent);
}

.words {
  display: grid;
  flex: 1;
  min-width: 0;
  line-height: 1.25;
}

.under {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 4px;
}

strong,
small {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

@container seat (width < 130px) {
  .seat .avatar {
    display: none;
  }

  .words {
    font-size: 0.85rem;
  }
}
</style>
