<script setup lang="ts">
import { computed } from 'vue';
import CardRow from '../cards/CardRow.vue';
import ChipAmount from '../cards/ChipAmount.vue';
import TableFelt from '../cards/TableFelt.vue';
import TableSeat from '../cards/TableSeat.vue';
import type { PokerGame, Table } from './table.js';
import { potName } from './words.js';

const { game, table } = defineProps<{
  game: PokerGame;
  table: Table;
  isHeld: boolean;
  isReplay?: boolean;
}>();

// By the number of seats: their areas of the grid, clockwise from the bottom.
const AREAS: Readonly<Record<number, string>> = {
  2: 'own top',
  3: 'own l4 r4',
  4: 'own l3 top r3',
  5: 'own l2 l4 r4 r2',
  6: 'own l2 l3 top r3 r2',
  7: 'own l2 l3 l4 r4 r3 r2',
  8: 'own l1 l2 l3 top r3 r2 r1',
  9: 'own l1 l2 l3 l4 r4 r3 r2 r1',
};

const areas = computed(() => {
  const count = table.places.length;
  const clockwise = AREAS[count]?.split(' ') ?? [];
  return table.places.map((_place, seat) => clockwise.at(seat - (game.you?.seat ?? 0)));
});
</script>

<template>
  <TableFelt>
    <div class="ring">
      <div class="centre">
        <small class="muted">Hand {{ table.hand }}</small>
        <CardRow label="Board" :cards="table.board" :places="5" :raised="table.winningCards" />
        <p class="row">
          <template v-for="(amount, index) in table.pots" :key="index">
            <ChipAmount v-if="amount > 0" :label="potName(index, table.pots.length)" :amount />
          </template>
        </p>
      </div>
      <TableSeat
        v-for="({ cards, stack, bet, won, note }, seat) in table.places"
        :key="seat"
        class="player"
        :class="areas[seat]"
        :style="areas[seat] === 'top' ? undefined : { gridArea: areas[seat] }"
        :game
        :seat
        :stack
        :is-held
        :is-replay
      >
        <CardRow
          v-if="cards.length > 0"
          label="Cards"
          :class="{ hidden: cards[0] === null }"
          :cards
          :raised="won > 0 ? table.winningCards : []"
        />
        <span v-if="seat === table.button" class="button" role="img" aria-label="Dealer button"
          >D</span
        >
        <ChipAmount v-if="bet > 0" label="Bet" :amount="bet" />
        <ChipAmount v-if="won > 0" class="won" label="Wins" :amount="won" />
        <span v-if="note">{{ note }}</span>
      </TableSeat>
    </div>
  </TableFelt>
</template>

<style scoped>
.ring {
  --card-width: 32px;

  display: grid;
  grid-template-areas: 'l4 r4' 'l3 r3' 'centre centre' 'l2 r2' 'l1 r1' 'own own';
  grid-template-columns: repeat(2, minmax(0, 1fr));
  column-gap: 8px;
}

.centre {
  --card-width: clamp(40px, 14cqw, 52px);

  display: grid;
  grid-area: centre;
  align-content: center;
  gap: 8px;
  padding-block: 10px;
}

.centre p {
  justify-content: center;
  min-height: 26px;
}

/* Not a gap, which rows without a seat would have too. */
.player {
  margin-block: 5px;
}

.top {
  grid-area: l4 / l4 / r4 / r4;
}

.own {
  --card-width: 54px;
}

.hidden {
  --card-width: 24px;
}

.button {
  width: 22px;
  border-radius: 50%;
  color: var(--on-accent);
  background: var(--text);
  font-weight: 800;
  line-height: 22px;
}

.won {
  color: var(--accent);
  outline: 1px solid;
}

@container (min-width: 620px) {
  .ring {
    --card-width: 36px;

    grid-template-areas:
      '. l4 l4 r4 r4 .'
      'l3 l3 centre centre r3 r3'
      'l2 l2 centre centre r2 r2'
      'l1 l1 own own r1 r1';
    grid-template-columns: repeat(2, minmax(0, 1fr)) repeat(2, minmax(0, 1.9fr)) repeat(
        2,
        minmax(0, 1fr)
      );
    padding-bottom: 8px;
  }

  .centre {
    --card-width: 7cqw;
  }
}
</style>
