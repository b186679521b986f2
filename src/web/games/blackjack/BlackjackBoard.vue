<script setup lang="ts">
import { computed, reactive, watchEffect } from 'vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { namesOf, type Controls } from '../board.js';
import { limitsOf } from '../cards/amounts.js';
import ChipAmount from '../cards/ChipAmount.vue';
import HouseTable from '../cards/HouseTable.vue';
import MoveButtons from '../cards/MoveButtons.vue';
import TableActions from '../cards/TableActions.vue';
import TableSeat from '../cards/TableSeat.vue';
import { useFinishedHand } from '../cards/use-finished-hand.js';
import BlackjackBet from './BlackjackBet.vue';
import BlackjackHand from './BlackjackHand.vue';
import { absenceOf, moveText, summaryOf, type BlackjackGame } from './words.js';

const props = defineProps<{ game: BlackjackGame; controls: Controls | null; isReplay?: boolean }>();

const { finished, hasNext, next } = useFinishedHand<BlackjackGame>(props, ({ bets }) =>
  bets.every((bet) => bet === null),
);
const shown = computed(() => finished.value ?? props.game.state);

const places = computed(() => {
  const { state } = props.game;
  return (finished.value?.shown ?? state.playerHands).map((hands, seat) => ({
    hands,
    stack: shown.value.stacks[seat] ?? 0,
    insurance: shown.value.insurance[seat],
    bet: finished.value ? null : state.bets[seat],
    active: !finished.value && state.activeHand?.seat === seat ? state.activeHand.index : null,
    absence: absenceOf(state, seat),
  }));
});

const dealerNote = computed(() => {
  const { dealerTotal } = shown.value;
  if (dealerTotal === null) return props.game.status === 'active' ? 'Place your bets' : '';
  return `${finished.value ? 'Has' : 'Shows'} ${dealerTotal}`;
});

const legal = computed(() => props.game.you?.legal ?? []);
const betting = computed(() => legal.value.find((move) => move.type === 'bet'));

// By seat. Most people bet the same again.
const lastBets = reactive(new Map<number, number>());
watchEffect(() => {
  for (const [seat, { bet }] of places.value.entries()) if (bet) lastBets.set(seat, bet);
});
</script>

<template>
  <HouseTable :hand="shown.hand" :dealer="shown.dealer" :places="2" :dealer-note>
    <TableSeat
      v-for="({ hands, stack, insurance, bet, active, absence }, seat) in places"
      :key="seat"
      :game
      :seat
      :stack
      :is-held="finished !== null"
      :is-replay
    >
      <BlackjackHand
        v-for="(hand, index) in hands"
        :key="index"
        :hand
        :label="hands.length > 1 ? `Hand ${index + 1}` : 'Cards'"
        :is-active="index === active"
      />
      <template v-if="hands.length === 0">
        <span v-if="absence">{{ absence }}</span>
        <ChipAmount v-else-if="bet" label="Bet" :amount="bet" />
      </template>
      <ChipAmount v-if="insurance" label="Insurance" :amount="insurance" />
    </TableSeat>
  </HouseTable>
  <TableActions
    :game
    :summary="finished && summaryOf(finished, namesOf(game))"
    :has-next
    @next="next"
  >
    <template v-if="controls && game.you">
      <p v-if="game.you.seats.length > 1 && legal.length > 0">
        For <bdi>{{ namesOf(game)[game.you.seat] }}</bdi>
      </p>
      <BlackjackBet
        v-if="betting"
        :key="game.you.seat"
        :limits="limitsOf(betting, betting.amount)"
        :last-bet="lastBets.get(game.you.seat)"
        :controls
      />
      <template v-else>
        <MoveButtons :moves="legal" :controls :text-of="moveText" />
        <RefusalNote :text="controls.refusal" />
      </template>
    </template>
  </TableActions>
</template>
