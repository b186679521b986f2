<script setup lang="ts">
import type { Game } from '../../client/index.js';
import SoundSwitch from '../sounds/SoundSwitch.vue';

defineProps<{ game: Game; title: string; status: string }>();
</script>

<template>
  <div class="heading">
    <h1>{{ title }} <small v-if="game.rated" class="muted">rated</small></h1>
    <p role="status" :class="{ result: game.outcome, long: status.length > 36 }">{{ status }}</p>
    <SoundSwitch class="sound" />
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: center;
  gap: 8px;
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
  display: -webkit-box;
  flex: 1;
  min-width: 0;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  font-weight: 600;
  text-align: right;
}

.result {
  color: var(--accent);
}

.long {
  font-size: 0.85rem;
}

.heading .sound {
  flex: none;
  min-height: 36px;
  padding: 0 9px;
}
</style>
