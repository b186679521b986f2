<script setup lang="ts">
// One seat: who it is, its latest dice, and how far it has come.
import { computed, ref, watch } from 'vue';
import SeatBadge from '../../components/SeatBadge.vue';
import { namesOf, type GameOf } from '../board.js';
import DieCube from './DieCube.vue';

const { game, seat } = defineProps<{
  game: GameOf<'dice'>;
  seat: number;
  isCrowded: boolean;
  isReplay?: boolean;
}>();

const name = computed(() => namesOf(game)[seat]);
const target = computed(() => game.options.target);
const score = computed(() => game.state.scores[seat] ?? 0);
const pending = computed(() => game.state.pending[seat]);
const pair = computed(() => pending.value ?? game.state.lastRound?.dice[seat]);
const gain = computed(() => pending.value?.reduce((sum, face) => sum + face) ?? 0);

/** It stays the same when the round is completed, so that a roll tumbles only once. */
const roundOfPair = computed(() => game.state.round + (pending.value ? 1 : 0));
const hasRolled = ref(false);
watch(roundOfPair, () => (hasRolled.value = true));

const note = computed(() => {
  if (game.state.resigned.includes(seat)) return 'Resigned';
  if (pending.value) return `Rolled ${gain.value}`;
  return game.toAct.includes(seat) ? 'To roll' : undefined;
});

const share = (points: number): string => `${Math.min(100, (100 * points) / target.value)}%`;
</script>

<template>
  <li :class="{ slim: isCrowded }">
    <SeatBadge :game :seat :note :is-replay />
    <div
      v-if="pair"
      :key="`round ${roundOfPair}`"
      class="dice"
      role="img"
      :aria-label="`${name} rolled ${pair.join(' and ')}`"
    >
      <DieCube v-for="(face, index) in pair" :key="index" :face :tumbles="hasRolled" />
    </div>
    <div v-else class="dice"><span class="unrolled" /><span class="unrolled" /></div>
    <div class="race">
      <div
        class="track"
        role="progressbar"
        :aria-label="`${name}'s score`"
        :aria-valuenow="Math.min(score, target)"
        :aria-valuemax="target"
        :aria-valuetext="`${score} of ${target}`"
      >
        <span class="coming" :style="{ width: share(score + gain) }" />
        <span class="come" :class="{ home: score >= target }" :style="{ width: share(score) }" />
      </div>
      <strong :style="{ minWidth: `${String(target).length + 0.5}ch` }">{{ score }}</strong>
    </div>
  </li>
</template>

<style scoped>
li {
  display: grid;
  min-height: 48px;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 4px 14px;
}

.dice {
  display: flex;
  gap: 8px;
}

.unrolled {
  width: var(--die);
  height: var(--die);
  border: 2px dashed var(--edge);
  border-radius: 18%;
}

.race {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  gap: 8px;
}

.track {
  position: relative;
  flex: 1;
  height: 18px;
  margin-right: 20px;
  border-radius: 9px 0 0 9px;
  background: var(--well);
}

/* The finishing line. */
.track::after {
  position: absolute;
  inset: -3px -18px -3px 100%;
  background: repeating-conic-gradient(var(--text) 0 25%, var(--on-accent) 0 50%) 0 0 / 12px 12px;
  content: '';
}

.track span {
  position: absolute;
  inset: 0 auto 0 0;
  border-radius: inherit;
  transition: width 0.5s 0.3s;
}

.come {
  background: var(--accent);
}

.home {
  background: var(--good);
}

.coming {
  background: repeating-linear-gradient(120deg, var(--accent) 0 2px, transparent 2px 7px);
}

strong {
  font-size: 1.5rem;
  font-variant-numeric: tabular-nums;
  text-align: right;
}

.slim {
  grid-template-columns: 40% auto minmax(0, 1fr);
  gap: 8px;
}

.slim .race {
  grid-column: auto;
}

@container room (width >= 600px) {
  .slim {
    grid-template-columns: 230px auto minmax(0, 1fr);
    gap: 14px;
  }
}
</style>
