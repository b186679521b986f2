<script setup lang="ts">
import { computed } from 'vue';
import CardRow from '../cards/CardRow.vue';
import ChipAmount from '../cards/ChipAmount.vue';
import TableSeat from '../cards/TableSeat.vue';
import type { Place, PokerGame, Table } from './table.js';

const { table, seat } = defineProps<{
  game: PokerGame;
  table: Table;
  seat: number;
  isReplay?: boolean;
}>();

const place = computed(() => table.places[seat] as Place);
</script>

<template>
  <TableSeat
    :game
    :seat
    :stack="place.stack"
    :note="place.isAllIn ? 'All-in' : undefined"
    :is-replay
  >
    <span v-if="seat === table.button" class="button" role="img" aria-label="Dealer button">D</span>
    <CardRow
      v-if="place.cards.length > 0"
      label="Cards"
      :class="{ hidden: place.cards[0] === null }"
      :cards="place.cards"
      :raised="place.won > 0 ? table.winningCards : []"
    />
    <ChipAmount v-if="place.bet > 0" label="Bet" :amount="place.bet" />
    <ChipAmount v-else-if="place.won > 0" class="won" label="Wins" :amount="place.won" />
    <span v-else-if="place.note">{{ place.note }}</span>
  </TableSeat>
</template>

<style scoped>
.hidden {
  --card-width: 1.4em;
}

.button {
  flex: none;
  width: 1.4em;
  border-radius: 50%;
  color: var(--on-accent);
  background: var(--text);
  font-weight: 800;
  line-height: 1.4em;
}

.won {
  color: var(--accent);
  outline: 1px solid;
}

/* A narrow seat gives its room to the cards. The summary says who wins what. */
@container seat (width < 130px) {
  .button {
    position: absolute;
    right: -0.3em;
    bottom: -0.7em;
    z-index: 1;
    font-size: 0.9em;
  }

  .cards:not(.hidden) + .won {
    display: none;
  }
}
</style>
