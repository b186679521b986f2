<script setup lang="ts">
import { onUnmounted } from 'vue';
import type { Player } from '../../../client/index.js';
import { anonymous } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useLoaded } from '../../composables/use-loaded.js';
import { figure } from '../../people/words.js';
import OddsChart from './OddsChart.vue';

const { player, from, to } = defineProps<{ player?: string; from?: string; to?: string }>();

const FACE_WAYS = [1, 1, 1, 1, 1, 1];
const SUM_WAYS = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
const PERCENT = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 2 });

// The test of evenness holds from five expected throws of each face.
const MIN_DICE_TO_JUDGE = 30;
const LEAST_CHANCE_SHOWN = 0.0001;

const folded = (name: string): string => name.normalize('NFKC').toLowerCase().toUpperCase();

/** A guest and an account can share a name. Whole matches come first in the list. */
async function playersCalled(name: string): Promise<Player[]> {
  const found: Player[] = [];
  for await (const other of anonymous.players({ name })) {
    if (folded(other.name) !== folded(name)) break;
    found.push(other);
  }
  return found;
}

const leaving = new AbortController();
onUnmounted(() => leaving.abort());

const { data, failure, reload } = useLoaded(async () => {
  const counts = [];
  for (const who of player === undefined ? [undefined] : await playersCalled(player)) {
    const query = { playerId: who?.id, from, to, visibility: 'public' } as const;
    const stats = await anonymous.dice.stats(query, { signal: leaving.signal });
    const dice = stats.faces.reduce((sum, count) => sum + count, 0);
    if (dice > 0) counts.push({ ...stats, who, dice });
  }
  return counts;
});

function verdictOn(dice: number, pValue: number | null): string {
  if (pValue === null || dice < MIN_DICE_TO_JUDGE) return 'These are too few to judge.';
  const chance =
    pValue < LEAST_CHANCE_SHOWN
      ? `under ${PERCENT.format(LEAST_CHANCE_SHOWN)}`
      : PERCENT.format(pValue);
  return `Fair dice fall at least this unevenly ${chance} of the time.`;
}
</script>

<template>
  <template v-if="failure">
    <RefusalNote :text="failure" />
    <AppButton @click="reload">Try again</AppButton>
  </template>
  <p v-else-if="!data?.length" class="muted" role="status">
    {{ data ? 'The server rolled no dice in these games.' : 'Counting…' }}
  </p>
  <div v-for="{ who, dice, faces, sums, pValue } in data" :key="who?.id" class="stack">
    <p role="status">
      <strong>{{ figure(dice) }} dice</strong>{{ who ? ` of the ${who.kind} ${who.name}` : '' }}.
      {{ verdictOn(dice, pValue) }}
    </p>
    <OddsChart title="Faces" :lowest="1" :counts="faces" :ways="FACE_WAYS" />
    <OddsChart title="Sums of a pair" :lowest="2" :counts="sums" :ways="SUM_WAYS" />
  </div>
</template>
