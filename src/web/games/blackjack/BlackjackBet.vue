<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Controls } from '../board.js';
import AmountField from '../cards/AmountField.vue';
import { amountOf, within, type Limits } from '../cards/amounts.js';
import BetForm from '../cards/BetForm.vue';

const { limits, lastBet } = defineProps<{ limits: Limits; lastBet?: number; controls: Controls }>();

const typed = ref(String(within(limits, lastBet ?? limits.min)));
const amount = computed(() => amountOf(typed.value));
</script>

<template>
  <BetForm :move="amount === null ? null : { type: 'bet', amount }" :controls label="Place bet">
    <AmountField v-model="typed" label="Bet" :limits />
  </BetForm>
</template>
