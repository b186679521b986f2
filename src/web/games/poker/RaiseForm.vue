<script setup lang="ts">
import { computed, ref } from 'vue';
import AppButton from '../../components/AppButton.vue';
import type { Controls } from '../board.js';
import AmountField from '../cards/AmountField.vue';
import { amountOf, within, type Limits } from '../cards/amounts.js';
import BetForm from '../cards/BetForm.vue';
import { chipsText } from '../cards/words.js';
import type { PokerGame } from './table.js';

const { state, seat, limits } = defineProps<{
  state: PokerGame['state'];
  seat: number;
  limits: Limits;
  controls: Controls;
}>();

const typed = ref(String(limits.min));
const to = computed(() => amountOf(typed.value));
const verb = computed(() => (state.currentBet === 0 ? 'Bet' : 'Raise to'));

const shortCuts = computed((): Record<string, number> => {
  const share = (part: number): number =>
    within(limits, state.currentBet + part * (state.pot + (state.toCall ?? 0)));
  const everything = (state.stacks[seat] ?? 0) + (state.bets[seat] ?? 0);
  return {
    Min: limits.min,
    'Half pot': share(0.5),
    Pot: share(1),
    ...(limits.max === everything && { 'All-in': everything }),
  };
});

function choose(amount: number, { target }: Event): void {
  typed.value = String(amount);
  // As typing does, this takes back the refusal of the amount before.
  target?.dispatchEvent(new Event('input', { bubbles: true }));
}
</script>

<template>
  <BetForm
    :move="to === null ? null : { type: 'raise', to }"
    :controls
    :label="to === null ? verb : `${verb} ${chipsText(to)}`"
  >
    <AmountField v-model="typed" :label="verb" :limits />
    <div class="row">
      <AppButton
        v-for="(amount, name) in shortCuts"
        :key="name"
        kind="quiet"
        @click="choose(amount, $event)"
        >{{ name }}</AppButton
      >
    </div>
    <template #beside><slot /></template>
  </BetForm>
</template>

<style scoped>
.row > .button {
  flex: 1;
  min-height: 36px;
  padding: 0;
  font-size: 0.875rem;
}
</style>
