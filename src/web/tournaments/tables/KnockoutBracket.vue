<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import type { Pairing, Tournament, TournamentRound } from '../../../client/index.js';
import { roundName } from '../words.js';
import BracketMatch from './BracketMatch.vue';

const { tournament, rounds } = defineProps<{
  tournament: Tournament;
  rounds: readonly TournamentRound[];
}>();

/** Each round has all its places, so that a match stands between the two that lead to it. */
const columns = computed(() => {
  const count = tournament.rounds ?? rounds.length;
  return Array.from({ length: count }, (_, index): (Pairing | undefined)[] => {
    const byBoard = new Map(rounds[index]?.pairings.map((pairing) => [pairing.board, pairing]));
    return Array.from({ length: 2 ** (count - index - 1) }, (_place, at) => byBoard.get(at + 1));
  });
});

// A phone has room for two rounds, so the bracket opens at the one that is being played.
const bracket = useTemplateRef<HTMLElement>('bracket');
onMounted(() => {
  const latest = bracket.value?.children[rounds.length - 1];
  const frame = bracket.value?.parentElement;
  if (latest && frame)
    frame.scrollLeft = latest.getBoundingClientRect().right - frame.getBoundingClientRect().right;
});
</script>

<template>
  <div ref="bracket" class="bracket">
    <section v-for="(pairings, index) in columns" :key="index">
      <h2 class="muted">{{ roundName(tournament, index + 1) }}</h2>
      <ol>
        <li v-for="(pairing, at) in pairings" :key="at"><BracketMatch :pairing /></li>
      </ol>
    </section>
  </div>
</template>

<style scoped>
.bracket {
  display: flex;
  gap: 20px;
}

section {
  display: grid;
  flex: 1 0 10em;
  grid-template: auto 1fr / minmax(0, 1fr);
  max-width: 20em;
}

h2 {
  font-size: 0.85rem;
  font-weight: 400;
}

ol {
  display: grid;
  grid-auto-rows: 1fr;
  grid-template-columns: minmax(0, 1fr);
  padding: 0;
  list-style: none;
}

li {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  padding-block: 4px;
}

/* The lines from two matches to the next. */
section + section li::before,
section + section li::after {
  position: absolute;
  width: 10px;
  border: 1px solid var(--muted);
  border-left: 0;
  content: '';
}

section + section li::before {
  inset: 25% auto 25% -20px;
}

section + section li::after {
  top: 50%;
  left: -10px;
  border-width: 1px 0 0;
}
</style>
