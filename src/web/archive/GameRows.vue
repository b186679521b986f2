<script setup lang="ts">
import MomentText from '../components/MomentText.vue';
import { pictureOf, titleOf, useGames } from '../games/registry.js';
import type { GameRow } from './game-row.js';

defineProps<{ rows: readonly GameRow[] }>();

// The titles of the server's own games, and some terms, come with its list of types.
useGames();
</script>

<template>
  <ul>
    <li v-for="row in rows" :key="row.id">
      <RouterLink :to="row.path">
        <img :src="pictureOf(row.type)" alt="" width="52" height="44" />
        <span class="words">
          <span>
            <strong>{{ titleOf(row.type) }}</strong>
            <small v-for="tag in row.tags" :key="tag" class="tag">{{ tag }}</small>
          </span>
          <span class="muted">
            <template v-for="(name, seat) in row.names" :key="seat">
              {{ seat > 0 ? ', ' : '' }}<bdi>{{ name }}</bdi>
            </template>
          </span>
          <small v-if="row.terms.length > 0" class="muted">{{ row.terms.join(' · ') }}</small>
        </span>
        <span class="words standing">
          <span>{{ row.standing }}</span>
          <MomentText class="muted" :at="row.createdAt" />
        </span>
      </RouterLink>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 6px;
  padding: 0;
  list-style: none;
  container-type: inline-size;
}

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

.tag {
  margin-left: 8px;
  padding: 1px 8px;
  border: 1px solid var(--edge);
  border-radius: 999px;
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
