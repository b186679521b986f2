<script setup lang="ts">
// The tables that hold an account's chips, which count against a top-up.
import type { Game } from '../../../client/index.js';
import { client } from '../../api/session.js';
import GameList from '../../archive/GameList.vue';
import { usePaged } from '../../composables/use-paged.js';
import PagedList from '../PagedList.vue';

const { playerId } = defineProps<{ playerId: string }>();

const holdsChips = (game: Game): boolean =>
  'wallet' in game &&
  game.wallet === true &&
  game.you !== null &&
  game.players.some(({ id, hasLeft }) => id === playerId && !hasLeft);

async function* tables(): AsyncGenerator<Game, void> {
  for (const status of ['active', 'waiting'] as const) {
    for await (const game of client.value.myGames({ status, playerId }))
      if (holdsChips(game)) yield game;
  }
}

const list = usePaged(tables, { name: 'tables', size: 5 });
</script>

<template>
  <PagedList v-slot="{ items }" :list>
    <p class="muted">Leave a table to get its chips back:</p>
    <GameList :games="items" aria-label="Tables with your chips" />
  </PagedList>
</template>
