<script setup lang="ts">
import PlayingCard from './PlayingCard.vue';

const { places = 0 } = defineProps<{
  label: string;
  cards: readonly (string | null)[];
  /** So many places are outlined until cards fill them. */
  places?: number;
  /** The cards that make a winning hand. */
  raised?: readonly string[];
}>();
</script>

<template>
  <div class="cards" role="group" :aria-label="label">
    <PlayingCard
      v-for="(card, index) in cards"
      :key="`${index}${card}`"
      :card
      :is-raised="card !== null && raised?.includes(card)"
    />
    <span v-for="place in Math.max(0, places - cards.length)" :key="place" />
  </div>
</template>

<style scoped>
.cards {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: calc(var(--card-width, 48px) / 8);
}

span {
  width: var(--card-width, 48px);
  aspect-ratio: 5 / 7;
  border: 1px dashed rgb(255 255 255 / 25%);
  border-radius: 12% / 8.5%;
}
</style>
