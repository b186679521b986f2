<script setup lang="ts">
import { computed, reactive, watchEffect } from 'vue';
import { namesOf, type Controls } from '../board.js';
import { limitsOf } from '../cards/amounts.js';
import { finishedHand } from '../cards/finished-hand.js';
import HouseTable from '../cards/HouseTable.vue';
import MoveButtons from '../cards/MoveButtons.vue';
import TableActions from '../cards/TableActions.vue';
import BlackjackBet from './BlackjackBet.vue';
import BlackjackSeat from './BlackjackSeat.vue';
import { moveText, summaryOf, type BlackjackGame } from './words.js';

const props = defineProps<{ game: BlackjackGame; controls: Controls | null; isReplay?: boolean }>();

const finished = computed(() => {
  const { state, you } = props.game;
  return finishedHand(props.game, state.phase === 'betting' && state.bets[you?.seat ?? 0] === null);
});
const shown = computed(() => finished.value ?? props.game.state);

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
  for (const [seat, bet] of props.game.state.bets.entries()) if (bet) lastBets.set(seat, bet);
});
</script>

<template>
  <HouseTable
    v-slot="{ seat }"
    :hand="shown.hand"
    :dealer="shown.dealer"
    :places="2"
    :dealer-note
    :seat-count="game.players.length"
  >
    <BlackjackSeat :game :seat :finished :is-replay />
  </HouseTable>
  <TableActions :game :controls :summary="finished && summaryOf(finished, namesOf(game))">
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
      <MoveButtons v-else :moves="legal" :controls :text-of="moveText" />
    </template>
  </TableActions>
</template>
