<script setup lang="ts">
import { gameType } from '../api/game-types.js';
import { measureServerTime } from '../api/server-time.js';
import { anonymous } from '../api/session.js';
import AppButton from '../components/AppButton.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useLoaded } from '../composables/use-loaded.js';
import { loadBoard } from '../games/registry.js';
import NotFoundPage from '../pages/NotFoundPage.vue';
import LiveSitting from './LiveSitting.vue';
import { ownViewOf } from './own-view.js';

const { id } = defineProps<{ type: string; id: string }>();

const {
  data: opened,
  failure,
  isMissing,
  reload,
} = useLoaded(async () => {
  const [own] = await Promise.all([ownViewOf(id), measureServerTime()]);
  const [board, described] = await Promise.all([loadBoard(own.type), gameType(own.type)]);
  const heldSeats = own.you?.seats ?? [];
  const isShared = (board.hasSecrets ?? false) && heldSeats.length > 1;
  return {
    board,
    described,
    heldSeats,
    isShared,
    first: isShared ? await anonymous.game(id) : own,
  };
});
</script>

<template>
  <NotFoundPage v-if="isMissing" thing="game" />
  <LiveSitting
    v-else-if="opened"
    :key="opened.heldSeats.join()"
    v-bind="opened"
    @seats-changed="reload"
  />
  <div v-else-if="failure" class="stack">
    <RefusalNote :text="failure" />
    <AppButton @click="reload">Try again</AppButton>
  </div>
</template>
