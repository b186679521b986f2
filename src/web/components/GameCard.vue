<script setup lang="ts">
import { pictureOf, type GameEntry } from '../games/registry.js';

defineProps<{ game: GameEntry }>();
</script>

<template>
  <RouterLink :to="`/${game.type}`">
    <img :src="pictureOf(game.type)" alt="" width="240" height="160" />
    <strong>{{ game.title }}</strong>
    <small class="muted">{{ game.tagline }}</small>
  </RouterLink>
</template>

<style scoped>
a {
  display: grid;
  align-content: start;
  height: 100%;
  padding: 10px 10px 14px;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  color: inherit;
  background: var(--glass);
  line-height: 1.35;
  text-decoration: none;
  transition:
    translate 0.15s,
    background 0.15s;
}

a:hover {
  background: var(--glass-strong);
  translate: 0 -3px;
}

img {
  width: 100%;
  height: auto;
  margin-bottom: 10px;
  border-radius: var(--radius-small);
  background: var(--well);
}

strong,
small {
  padding-inline: 4px;
}
</style>
