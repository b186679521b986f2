<script setup lang="ts">
// Cards side by side. Where there is too little room, they overlap.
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
    <span v-for="(card, index) in cards" :key="`${index}${card}`">
      <PlayingCard :card :is-raised="card !== null && raised?.includes(card)" />
    </span>
    <span v-for="place in Math.max(0, places - cards.length)" :key="place" class="empty" />
  </div>
</template>

<style scoped>
.cards {
  display: flex;
  justify-content: center;
  gap: calc(var(--card-width) / 12);
  min-width: var(--card-width);
  max-width: 100%;
}

span {
  position: relative;
  width: var(--card-width);
  min-width: 0;
  height: calc(var(--card-width) * 1.4);
}

span:last-child {
  flex: none;
}

.empty {
  border: 1px dashed rgb(255 255 255 / 25%);
  border-radius: 12% / 8.5%;
}
</style>
