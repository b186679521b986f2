<script setup lang="ts">
import { computed } from 'vue';
import CardRow from '../cards/CardRow.vue';
import ChipAmount from '../cards/ChipAmount.vue';
import TableFelt from '../cards/TableFelt.vue';
import PokerSeat from './PokerSeat.vue';
import type { PokerGame, Table } from './table.js';

const { game, table } = defineProps<{ game: PokerGame; table: Table; isReplay?: boolean }>();

const MOST_AT_THE_TOP = 4;

/** The seats along each edge, clockwise from one's own. */
const edges = computed(() => {
  const count = table.places.length;
  const clockwise = table.places.map((_place, step) => ((game.you?.seat ?? 0) + step) % count);
  const perSide = Math.max(0, Math.ceil((count - 1 - MOST_AT_THE_TOP) / 2));
  return {
    own: clockwise.slice(0, 1),
    left: clockwise.slice(1, 1 + perSide),
    top: clockwise.slice(1 + perSide, count - perSide),
    right: clockwise.slice(count - perSide),
  };
});
</script>

<template>
  <TableFelt>
    <div class="ring" :class="{ crowded: edges.left.length > 0 }">
      <div class="centre">
        <span class="muted">Hand {{ table.hand }}</span>
        <p v-if="table.lastResult" class="last">Last hand: {{ table.lastResult }}</p>
        <CardRow
          v-else
          label="Board"
          :cards="table.board"
          :places="5"
          :raised="table.winningCards"
        />
        <p class="pots">
          <ChipAmount v-for="pot in table.pots" :key="pot.label" v-bind="pot" />
        </p>
      </div>
      <div v-for="(seats, edge) in edges" :key="edge" class="edge" :class="edge">
        <PokerSeat v-for="seat in seats" :key="seat" :game :table :seat :is-replay />
      </div>
      <p v-if="table.handName" class="holding">
        You have <strong>{{ table.handName }}</strong>
      </p>
    </div>
    <slot />
  </TableFelt>
</template>

<style scoped>
.ring {
  --card-width: 2.5em;

  display: grid;
  flex: 1;
  isolation: isolate;
  grid-template:
    'top top top' auto 'left centre right' minmax(0, 1fr)
    'own own own' auto / 0 minmax(0, 1fr) 0;
  gap: 0.3em;
  min-height: 0;
}

.crowded {
  --card-width: 2.1em;

  grid-template-columns: 23% minmax(0, 1fr) 23%;
}

.centre {
  --card-width: 3.8em;

  display: grid;
  grid-area: centre;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 0.4em;
}

.crowded .centre {
  --card-width: 9cqmin;
}

.last {
  align-content: center;
  height: calc(var(--card-width) * 1.4);
  overflow: hidden;
}

/* A second line of pots runs on downward, and moves nothing. */
.pots {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.2em;
  height: 1.5em;
}

.edge {
  display: flex;
  gap: 0.3em;
}

.top {
  grid-area: top;
}

.left {
  flex-direction: column-reverse;
  grid-area: left;
}

.right {
  flex-direction: column;
  grid-area: right;
}

.own {
  --card-width: 3.2em;

  grid-area: own;
}

.holding {
  grid-area: own;
  align-self: end;
  width: calc(50% - 6.8em);
}
</style>
