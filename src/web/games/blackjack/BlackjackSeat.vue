<script setup lang="ts">
import { computed } from 'vue';
import ChipAmount from '../cards/ChipAmount.vue';
import TableSeat from '../cards/TableSeat.vue';
import BlackjackHand from './BlackjackHand.vue';
import { absenceOf, type BlackjackGame } from './words.js';

const { game, seat, finished } = defineProps<{
  game: BlackjackGame;
  seat: number;
  finished: BlackjackGame['state']['lastHand'];
  isReplay?: boolean;
}>();

const hands = computed(() => (finished?.shown ?? game.state.playerHands)[seat] ?? []);
const insurance = computed(() => (finished ?? game.state).insurance[seat]);
const bet = computed(() => game.state.bets[seat]);
const absence = computed(() => absenceOf(game.state, seat));
</script>

<template>
  <TableSeat
    :game
    :seat
    :stack="game.state.stacks[seat] ?? 0"
    :is-replay
    :style="{ flexGrow: Math.max(1, hands.length) }"
  >
    <BlackjackHand
      v-for="(hand, index) in hands"
      :key="index"
      :hand
      :label="hands.length > 1 ? `Hand ${index + 1}` : 'Cards'"
      :is-active="game.state.activeHand?.seat === seat && game.state.activeHand.index === index"
    >
      <ChipAmount v-if="insurance && index === 0" label="Insurance" :amount="insurance" />
    </BlackjackHand>
    <template v-if="hands.length === 0">
      <span v-if="absence">{{ absence }}</span>
      <ChipAmount v-else-if="bet" label="Bet" :amount="bet" />
    </template>
  </TableSeat>
</template>
