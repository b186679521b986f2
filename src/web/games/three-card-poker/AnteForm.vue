<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Controls } from '../board.js';
import AmountField from '../cards/AmountField.vue';
import { amountOf, within, type Limits } from '../cards/amounts.js';
import BetForm from '../cards/BetForm.vue';
import type { Bets } from './table.js';

const { limits, sideLimits, lastBets } = defineProps<{
  limits: Limits;
  sideLimits: Limits;
  lastBets?: Bets;
  controls: Controls;
}>();

const typedAnte = ref(String(within(limits, lastBets?.ante ?? 0)));
const typedSide = ref(String(within(sideLimits, lastBets?.pairPlus ?? 0)));
const hasSideBet = ref((lastBets?.pairPlus ?? 0) > 0);

const move = computed(() => {
  const ante = amountOf(typedAnte.value);
  const pairPlus = hasSideBet.value ? amountOf(typedSide.value) : 0;
  return ante === null || pairPlus === null ? null : ({ type: 'bet', ante, pairPlus } as const);
});
</script>

<template>
  <BetForm :move :controls label="Place bet">
    <AmountField v-model="typedAnte" label="Ante" :limits />
    <AmountField
      v-model="typedSide"
      :class="{ unused: !hasSideBet }"
      label="Pair Plus"
      :limits="sideLimits"
    />
    <template #beside
      ><label class="row"
        ><input v-model="hasSideBet" type="checkbox" />Add a Pair Plus bet</label
      ></template
    >
  </BetForm>
</template>

<style scoped>
.unused {
  visibility: hidden;
}
</style>
