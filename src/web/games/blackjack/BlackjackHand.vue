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
    <p><ChipAmount label="Bet" :amount="hand.bet" /><slot /></p>
  </div>
</template>

<style scoped>
.hand {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15em;
  min-width: 0;
  padding: 0.15em;
  border: 2px solid transparent;
  border-radius: 0.6em;
}

[aria-current='true'] {
  border-color: var(--accent);
}
</style>
