<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import { gameTypes } from '../api/game-types.js';
import AppButton from '../components/AppButton.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useLoaded } from '../composables/use-loaded.js';
import { useGames } from '../games/registry.js';
import NotFoundPage from '../pages/NotFoundPage.vue';
import LeaderboardPanel from './LeaderboardPanel.vue';

const { type } = defineProps<{ type?: string }>();

const { data: known, failure, reload } = useLoaded(gameTypes);
const games = useGames();
// Nobody wins a game of one seat.
const ranked = computed(() => games.value.filter((game) => game.type !== 'slots'));

const shown = computed(() => type ?? games.value[0]?.type);
const described = computed(() => known.value?.find((other) => other.type === shown.value));

// Each address gets a fresh page, without the link that had the focus.
const nav = useTemplateRef('nav');
onMounted(() => {
  if (type === undefined) return;
  nav.value?.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
});
</script>

<template>
  <NotFoundPage v-if="known && !described" thing="leaderboard" />
  <div v-else class="page stack">
    <h1>Leaderboards</h1>
    <div class="columns">
      <nav ref="nav" aria-label="Games">
        <RouterLink
          v-for="game in ranked"
          :key="game.type"
          :to="{ path: `/leaderboards/${game.type}`, query: $route.query }"
          :aria-current="game.type === shown ? 'page' : undefined"
        >
          {{ game.title }}
        </RouterLink>
      </nav>
      <LeaderboardPanel v-if="described" :described />
      <div v-else-if="failure" class="stack">
        <RefusalNote :text="failure" />
        <AppButton @click="reload">Try again</AppButton>
      </div>
    </div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--gap);
}

nav {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}

a {
  padding: 8px 12px;
  border-radius: var(--radius-small);
  color: var(--muted);
  background: var(--glass);
  text-decoration: none;
}

a:hover,
a[aria-current] {
  color: var(--text);
  background: var(--glass-strong);
}

a[aria-current] {
  box-shadow: inset 0 0 0 1px var(--accent);
  font-weight: 600;
}

@media (min-width: 820px) {
  .columns {
    grid-template-columns: 200px minmax(0, 1fr);
  }

  nav {
    flex-direction: column;
  }
}
</style>
