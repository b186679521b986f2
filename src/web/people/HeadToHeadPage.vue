<script setup lang="ts">
import { anonymous } from '../api/session.js';
import { rowsOf } from '../archive/game-row.js';
import GameRows from '../archive/GameRows.vue';
import { mergedRows } from '../archive/merged-rows.js';
import GlassPanel from '../components/GlassPanel.vue';
import { useLoaded } from '../composables/use-loaded.js';
import { usePaged } from '../composables/use-paged.js';
import { useTitle } from '../composables/use-title.js';
import { finishedRows } from '../my-games/own-games.js';
import NotFoundPage from '../pages/NotFoundPage.vue';
import PagedList from './PagedList.vue';

const { id, opponentId } = defineProps<{ id: string; opponentId: string }>();

const { data: players, isMissing } = useLoaded(() =>
  Promise.all([anonymous.player(id), anonymous.player(opponentId)]),
);
const games = usePaged(
  () =>
    mergedRows([
      rowsOf(anonymous.games({ playerId: id, opponentId, status: 'finished' })),
      finishedRows([id, opponentId]),
    ]),
  { name: 'games' },
);
useTitle(() => players.value?.map(({ name }) => name).join(' against '));
</script>

<template>
  <NotFoundPage v-if="isMissing" thing="player" />
  <div v-else class="page stack">
    <h1 v-if="players">
      <bdi>{{ players[0].name }}</bdi> against <bdi>{{ players[1].name }}</bdi>
    </h1>
    <h1 v-else>Head to head</h1>
    <GlassPanel>
      <PagedList :list="games">
        <template #default="{ items }"><GameRows :rows="items" /></template>
        <template #empty><p>No game to show.</p></template>
      </PagedList>
      <small class="muted">Unlisted games are shown only to those who played them.</small>
    </GlassPanel>
  </div>
</template>
