<script setup lang="ts">
import { gameType } from '../../api/game-types.js';
import { refOf, spectatorRefOf } from '../../api/seats.js';
import { client } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useLoaded } from '../../composables/use-loaded.js';
import { loadBoard } from '../../games/registry.js';
import NotFoundPage from '../../pages/NotFoundPage.vue';
import { ownViewOf } from '../../sitting/own-view.js';
import GameReplay from './GameReplay.vue';

const { id } = defineProps<{ type: string; id: string }>();

const {
  data: opened,
  failure,
  isMissing,
  reload,
} = useLoaded(async () => {
  const first = await ownViewOf(id);
  const [board, described] = await Promise.all([loadBoard(first.type), gameType(first.type)]);
  // Friends at one screen must not find each other's cards here while they still play.
  const isCovered =
    board.hasSecrets && first.outcome === null && (first.you?.seats.length ?? 0) > 1;
  const source = { client: client.value, game: (isCovered ? spectatorRefOf : refOf)(id) };
  return {
    board,
    described,
    source,
    first: isCovered ? await source.client.game(source.game) : first,
  };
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
