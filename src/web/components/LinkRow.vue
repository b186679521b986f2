<script setup lang="ts">
// A game or a tournament in `LinkRows`: its picture, what it is, and how it stands.
import { pictureOf } from '../games/registry.js';
import MomentText from './MomentText.vue';

defineProps<{ to: string; type: string; standing: string; at: string }>();
</script>

<template>
  <li>
    <RouterLink :to>
      <img :src="pictureOf(type)" alt="" width="52" height="44" />
      <span class="words"><slot /></span>
      <span class="words standing">
        <span>{{ standing }}</span>
        <MomentText class="muted" :at />
      </span>
    </RouterLink>
  </li>
</template>

<style scoped>
a {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0 12px;
  padding: 8px 12px;
  border: 1px solid transparent;
  border-radius: var(--radius-small);
  color: inherit;
  background: var(--well);
  text-decoration: none;
}

a:hover {
  border-color: var(--accent);
}

img {
  grid-row: span 2;
  object-fit: contain;
}

.words {
  display: grid;
  overflow-wrap: anywhere;
}

time {
  font-size: 0.85rem;
}

@container (min-width: 480px) {
  a {
    grid-template-columns: auto minmax(0, 1fr) minmax(0, 1fr);
  }

  img {
    grid-row: auto;
  }

  .standing {
    text-align: right;
  }
}
</style>
