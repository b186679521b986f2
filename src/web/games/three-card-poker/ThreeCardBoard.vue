<script setup lang="ts">
import { computed } from 'vue';
import { namesOf, type Controls } from '../board.js';
import { limitsOf } from '../cards/amounts.js';
import CardRow from '../cards/CardRow.vue';
import { finishedHand } from '../cards/finished-hand.js';
import HouseTable from '../cards/HouseTable.vue';
import MoveButtons from '../cards/MoveButtons.vue';
import TableActions from '../cards/TableActions.vue';
import TableSeat from '../cards/TableSeat.vue';
import AnteForm from './AnteForm.vue';
import { BACKS, finishedPlaces, placesInPlay, type ThreeCardGame } from './table.js';
import { betsText, dealerText, moveText, summaryOf } from './words.js';

const props = defineProps<{ game: ThreeCardGame; controls: Controls | null; isReplay?: boolean }>();

const finished = computed(() => {
  const { state, you } = props.game;
  return finishedHand(props.game, state.statuses[you?.seat ?? 0] === 'betting');
});
const places = computed(() =>
  finished.value ? finishedPlaces(finished.value) : placesInPlay(props.game.state),
);
const dealerNote = computed(() => {
  if (finished.value) return dealerText(finished.value);
  return props.game.state.phase === 'betting' ? 'Place your bets' : '';
});

const legal = computed(() => props.game.you?.legal ?? []);
const betting = computed(() => legal.value.find((move) => move.type === 'bet'));
</script>

<template>
  <HouseTable
    :hand="(finished ?? game.state).hand"
    :dealer="finished?.dealer ?? (game.state.phase === 'deciding' ? BACKS : [])"
    :places="3"
    :dealer-note
    :seat-count="places.length"
    v-slot="{ seat }"
  >
    <TableSeat :game :seat :stack="game.state.stacks[seat] ?? 0" :is-replay>
      <div class="hand">
        <CardRow label="Cards" :cards="places[seat]?.cards ?? []" :places="3" />
        <strong>{{ places[seat]?.note }}</strong>
        <small>{{ betsText(places[seat]?.bets) }}</small>
      </div>
    </TableSeat>
  </HouseTable>
  <TableActions :game :controls :summary="finished && summaryOf(finished, namesOf(game))">
    <template v-if="controls && game.you">
      <AnteForm
        v-if="betting"
        :key="game.you.seat"
        :limits="limitsOf(betting, betting.ante)"
        :side-limits="{ min: game.options.minBet, max: game.options.maxBet }"
        :last-bets="game.state.lastHand?.results[game.you.seat]?.bets"
        :controls
      />
      <MoveButtons v-else :moves="legal" :controls :text-of="moveText" />
    </template>
  </TableActions>
</template>

<style scoped>
/* The name and the bets keep their lines, so that the cards stay where they are. */
.hand {
  display: grid;
  grid-template: auto 2.3em 2em / minmax(0, 1fr);
  align-items: center;
  width: 92%;
  line-height: 1.1;
}
</style>
