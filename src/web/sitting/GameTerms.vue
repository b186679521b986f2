<script setup lang="ts">
import type { Game } from '../../client/index.js';
import { termsOf } from '../game-terms.js';

defineProps<{ game: Game }>();
</script>

<template>
  <ul class="row" aria-label="Terms">
    <li v-for="term in termsOf(game)" :key="term">{{ term }}</li>
  </ul>
</template>

<style scoped>
ul {
  gap: 6px;
  padding: 0;
  list-style: none;
}

li {
  padding: 2px 10px;
  border: 1px solid var(--edge);
  border-radius: 999px;
  font-size: 0.9rem;
}
</style>
