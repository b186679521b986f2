<script setup lang="ts">
import { computed } from 'vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { namesOf, type Controls } from '../board.js';
import { limitsOf } from '../cards/amounts.js';
import CardRow from '../cards/CardRow.vue';
import ChipAmount from '../cards/ChipAmount.vue';
import HouseTable from '../cards/HouseTable.vue';
import MoveButtons from '../cards/MoveButtons.vue';
import TableActions from '../cards/TableActions.vue';
import TableSeat from '../cards/TableSeat.vue';
import { useFinishedHand } from '../cards/use-finished-hand.js';
import AnteForm from './AnteForm.vue';
import { BACKS, finishedPlaces, placesInPlay, type ThreeCardGame } from './table.js';
import { BET_NAMES, dealerText, moveText, summaryOf } from './words.js';

const props = defineProps<{ game: ThreeCardGame; controls: Controls | null; isReplay?: boolean }>();

const { finished, before, hasNext, next } = useFinishedHand<ThreeCardGame>(props, ({ bets }) =>
  bets.every((bet) => bet === null),
);
const places = computed(() =>
  finished.value ? finishedPlaces(finished.value, before.value) : placesInPlay(props.game.state),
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
  >
    <TableSeat
      v-for="({ cards, stack, bets, note }, seat) in places"
      :key="seat"
      :game
      :seat
      :stack
      :is-held="finished !== null"
      :is-replay
    >
      <CardRow class="line" label="Cards" :cards :places="3" />
      <strong v-if="note" class="line">{{ note }}</strong>
      <template v-for="[bet, label] in BET_NAMES" :key="bet">
        <ChipAmount v-if="bets?.[bet]" :label :amount="bets[bet]" />
      </template>
    </TableSeat>
  </HouseTable>
  <TableActions
    :game
    :summary="finished && summaryOf(finished, namesOf(game))"
    :has-next
    @next="next"
  >
    <template v-if="controls && game.you">
      <AnteForm
        v-if="betting"
        :key="game.you.seat"
        :limits="limitsOf(betting, betting.ante)"
        :side-limits="{ min: game.options.minBet, max: game.options.maxBet }"
        :last-bets="game.state.lastHand?.results[game.you.seat]?.bets"
        :controls
      />
      <template v-else>
        <MoveButtons :moves="legal" :controls :text-of="moveText" />
        <RefusalNote :text="controls.refusal" />
      </template>
    </template>
  </TableActions>
</template>

<style scoped>
.line {
  width: 100%;
}
</style>
