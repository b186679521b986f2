<script setup lang="ts">
import { gameType } from '../../api/game-types.js';
import { refOf } from '../../api/seats.js';
import { anonymous, client } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useLoaded } from '../../composables/use-loaded.js';
import { loadBoard } from '../../games/registry.js';
import NotFoundPage from '../../pages/NotFoundPage.vue';
import GameReplay from './GameReplay.vue';

const { id } = defineProps<{ type: string; id: string }>();

const {
  data: opened,
  failure,
  isMissing,
  reload,
} = useLoaded(async () => {
  const source = { client: client.value, game: refOf(id) };
  const first = await source.client.game(source.game);
  const [board, described] = await Promise.all([loadBoard(first.type), gameType(first.type)]);
  // Friends at one screen must not find each other's cards here while they still play.
  const isCovered =
    board.hasSecrets && first.outcome === null && (first.you?.seats.length ?? 0) > 1;
  return isCovered
    ? { board, described, source: { client: anonymous, game: id }, first: await anonymous.game(id) }
    : { board, described, source, first };
});
</script>

<template>
  <NotFoundPage v-if="isMissing" thing="game" />
  <GameReplay v-else-if="opened" :key="opened.first.you?.seats.join()" v-bind="opened" />
  <div v-else-if="failure" class="stack">
    <RefusalNote :text="failure" />
    <AppButton @click="reload">Try again</AppButton>
  </div>
</template>
