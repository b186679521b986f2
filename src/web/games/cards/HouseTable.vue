<script setup lang="ts">
// A table at which every seat plays against the dealer. The slot draws one seat.
import CardRow from './CardRow.vue';
import TableFelt from './TableFelt.vue';

defineProps<{
  hand: number;
  dealer: readonly (string | null)[];
  places: number;
  dealerNote: string;
  seatCount: number;
}>();

const MOST_IN_ONE_ROW = 3;

function rowsOf(count: number): number[][] {
  const seats = [...Array.from({ length: count }).keys()];
  const half = Math.ceil(count / 2);
  return count > MOST_IN_ONE_ROW ? [seats.slice(0, half), seats.slice(half)] : [seats];
}
</script>

<template>
  <TableFelt :class="{ crowded: seatCount > MOST_IN_ONE_ROW }">
    <div class="dealer">
      <p>
        <strong>Dealer</strong><br /><span class="muted">Hand {{ hand }}</span>
      </p>
      <CardRow label="Dealer's cards" :cards="dealer" :places />
      <p>{{ dealerNote }}</p>
    </div>
    <div v-for="(row, index) in rowsOf(seatCount)" :key="index" class="places">
      <slot v-for="seat in row" :key="seat" :seat />
    </div>
  </TableFelt>
</template>

<style scoped>
.dealer,
.places {
  --card-width: 4.4em;
}

.crowded .dealer {
  --card-width: 3.1em;
}

.crowded .places {
  --card-width: 2.3em;
}

.dealer {
  display: grid;
  grid-template: calc(var(--card-width) * 1.4) / minmax(0, 1fr) minmax(0, 2fr) minmax(0, 1fr);
  align-items: center;
  padding-bottom: 0.6em;
  border-bottom: 2px solid rgb(255 210 122 / 40%);
  border-radius: 0 0 50% 50% / 0 0 1.2em 1.2em;
}

.places {
  display: flex;
  flex: 1 1 0;
  gap: 0.3em;
  min-height: 0;
}
</style>
