<script setup lang="ts">
import CardRow from '../cards/CardRow.vue';
import ChipAmount from '../cards/ChipAmount.vue';
import { handText, type Hand } from './words.js';

defineProps<{ hand: Hand; label: string; isActive: boolean }>();
</script>

<template>
  <div class="hand" :aria-current="isActive">
    <CardRow :label :cards="hand.cards" />
    <strong>{{ handText(hand) }}{{ isActive ? ' · To play' : '' }}</strong>
    <ChipAmount label="Bet" :amount="hand.bet" />
  </div>
</template>

<style scoped>
.hand {
  display: grid;
  justify-items: center;
  gap: 4px;
  padding: 6px;
  border: 2px solid transparent;
  border-radius: 12px;
}

[aria-current='true'] {
  border-color: var(--accent);
}
</style>
