<script setup lang="ts">
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useTitle } from '../../composables/use-title.js';
import GameList from '../GameList.vue';
import QuickMatch from './QuickMatch.vue';
import { MOST_LISTED, useLobby } from './use-lobby.js';

const LISTS = [
  { status: 'waiting', title: 'Waiting for a player', none: 'Nobody is waiting just now.' },
  { status: 'active', title: 'Being played', none: 'There is nothing to watch just now.' },
] as const;

const { data: lobby, failure } = useLobby();

useTitle(() => 'Lobby');
</script>

<template>
  <div class="page wide stack">
    <h1>Lobby</h1>
    <p class="muted">
      Your own games are in <RouterLink to="/lobby/mine">My games</RouterLink>. For a club or a
      class, there are <RouterLink to="/lobby/tournaments">tournaments</RouterLink>.
    </p>
    <RefusalNote :text="failure" />
    <div class="lobby">
      <QuickMatch />
      <div v-if="lobby" class="stack">
        <GlassPanel v-for="{ status, title, none } in LISTS" :key="status" :title>
          <GameList v-if="lobby[status].length > 0" :games="lobby[status]" />
          <p v-else class="muted">{{ none }}</p>
          <RouterLink v-if="lobby[status].length === MOST_LISTED" :to="`/history?status=${status}`">
            See them all
          </RouterLink>
        </GlassPanel>
      </div>
    </div>
  </div>
</template>

<style scoped>
.lobby {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--gap);
}

@media (min-width: 900px) {
  .lobby {
    grid-template-columns: 330px minmax(0, 1fr);
  }
}
</style>
