<script setup lang="ts">
import { computed } from 'vue';
import type { Game } from '../../client/index.js';
import SoundSwitch from '../sounds/SoundSwitch.vue';

const { status } = defineProps<{ game: Game; title: string; status: string }>();

const MOST_BESIDE_TITLE = 30;

// A phone has two lines for the status, so a long one takes the title's place.
const isLong = computed(() => status.length > MOST_BESIDE_TITLE);
</script>

<template>
  <div class="heading">
    <h1 :class="{ 'for-screen-readers': isLong }">
      {{ title }} <small v-if="game.rated" class="muted">rated</small>
    </h1>
    <p role="status" :class="{ result: game.outcome, long: isLong }">{{ status }}</p>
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
  font-size: 0.9rem;
  text-align: left;
}

.heading .sound {
  flex: none;
  min-height: 36px;
  padding: 0 9px;
}
</style>
