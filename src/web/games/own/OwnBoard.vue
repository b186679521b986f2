<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Game } from '../../../client/index.js';
import RefusalNote from '../../components/RefusalNote.vue';
import type { Controls } from '../board.js';
import type { MoveKind } from '../plain/move-kinds.js';
import PlainBoard from '../plain/PlainBoard.vue';
import ModuleBoard from './ModuleBoard.vue';

const { game, controls, hasSecrets } = defineProps<{
  game: Game;
  controls: Controls | null;
  kinds: readonly MoveKind[];
  listsEveryMove: boolean;
  boardUrl?: string;
  hasSecrets: boolean;
}>();

const failure = ref<string>();

// A seat that is to act has a move, unless the server's rules cannot read the stored game.
const isOutdated = computed(
  () =>
    game.you !== null &&
    game.toAct.includes(game.you.seat) &&
    game.you.legal.length === 0 &&
    controls !== null,
);

// A shared screen starts afresh for each seat, so that nothing drawn or typed for one stays for the next.
const viewer = computed(() => (hasSecrets ? String(game.you?.seat) : 'anybody'));
</script>

<template>
  <div class="own-board">
    <RefusalNote
      class="failure"
      :text="failure && `This game's board failed, so here is the plain one. ${failure}`"
      tabindex="0"
    />
    <RefusalNote
      v-if="isOutdated"
      class="failure"
      text="The rules have changed since this game began, so it can be looked at but not played."
    />
    <ModuleBoard
      v-if="boardUrl && !failure"
      :key="`module ${viewer}`"
      class="fill"
      :game
      :controls
      :url="boardUrl"
      @failed="failure = $event"
    />
    <PlainBoard v-else :key="viewer" class="fill" :game :controls :kinds :lists-every-move />
  </div>
</template>

<style scoped>
.own-board {
  display: flex;
  flex-direction: column;
  gap: 4px;
  height: var(--room-height);
}

.fill {
  flex: 1 1 0;
}

.failure {
  --note-padding: 2px 10px;

  flex: none;
  max-height: 4.2em;
  overflow-y: auto;
  font-size: 0.85rem;
  line-height: 1.25;
  overflow-wrap: anywhere;
}
</style>
