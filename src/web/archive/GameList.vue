<script setup lang="ts">
import type { Game } from '../../client/index.js';
import { pathOf } from '../api/seats.js';
import { namesOf } from '../games/board.js';
import { pictureOf, titleOf } from '../games/registry.js';
import { resultOf } from '../sitting/status.js';

defineProps<{ games: readonly Game[] }>();

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function standingOf(game: Game): string {
  if (game.status === 'active') return 'Being played';
  if (game.status !== 'waiting') return resultOf(game);
  const open = game.players.filter(({ kind }) => kind === 'open').length;
  return open === 1 ? 'Waiting for a player' : `Waiting for ${open} players`;
}
</script>

<template>
  <ul>
    <li v-for="game in games" :key="game.id">
      <RouterLink :to="game.outcome ? `${pathOf(game)}/replay` : pathOf(game)">
        <img :src="pictureOf(game.type)" alt="" width="52" height="44" />
        <span class="words">
          <span>
            <strong>{{ titleOf(game.type) }}</strong>
            <small v-if="game.rated" class="tag">Rated</small>
            <small v-if="game.practice" class="tag">Practice</small>
          </span>
          <span class="muted">
            <template v-for="(name, seat) in namesOf(game)" :key="seat">
              {{ seat > 0 ? ', ' : '' }}<bdi>{{ name }}</bdi>
            </template>
          </span>
        </span>
        <span class="words standing">
          <span>{{ standingOf(game) }}</span>
          <time class="muted" :datetime="game.createdAt">
            {{ TIME.format(new Date(game.createdAt)) }}
          </time>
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
