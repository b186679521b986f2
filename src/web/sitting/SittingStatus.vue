<script setup lang="ts">
import type { Game } from '../../client/index.js';

defineProps<{ game: Game; title: string; status: string }>();
</script>

<template>
  <div class="heading">
    <h1>{{ title }} <small v-if="game.rated" class="muted">rated</small></h1>
    <p role="status" :class="{ result: game.outcome }">{{ status }}</p>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
}

h1 {
  flex: none;
  max-width: 50%;
  font-size: 1.1rem;
}

small {
  font-size: 0.85rem;
  font-weight: 400;
}

p {
  min-width: 0;
  font-weight: 600;
  text-align: right;
}

.result {
  color: var(--accent);
}
</style>
