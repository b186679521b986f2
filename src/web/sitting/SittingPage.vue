<script setup lang="ts">
import { ref, watch } from 'vue';
import type { Game } from '../../client/index.js';
import { gameType } from '../api/game-types.js';
import { invitationTo } from '../api/private-links.js';
import { spectatorRefOf } from '../api/seats.js';
import { measureServerTime } from '../api/server-time.js';
import { client, session } from '../api/session.js';
import AppButton from '../components/AppButton.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useLoaded } from '../composables/use-loaded.js';
import { loadBoard } from '../games/registry.js';
import { forgetGame } from '../my-games/forget-game.js';
import NotFoundPage from '../pages/NotFoundPage.vue';
import InvitedGame from './InvitedGame.vue';
import LiveSitting from './LiveSitting.vue';
import { ownViewOf } from './own-view.js';
import RemovedGame from './RemovedGame.vue';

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
    first: isShared ? await client.value.game(spectatorRefOf(id)) : own,
  };
});

const isRemoved = ref(false);

watch([isRemoved, isMissing], () => forgetGame(id));

const isOnlyInvitedTo = ({ visibility, status, you, players }: Game): boolean =>
  visibility === 'private' &&
  status === 'waiting' &&
  you === null &&
  invitationTo(id) !== undefined &&
  !players.some((player) => session.value && player.id === session.value.player.id);
</script>

<template>
  <RemovedGame v-if="isRemoved" />
  <NotFoundPage v-else-if="isMissing" thing="game" />
  <InvitedGame
    v-else-if="opened && isOnlyInvitedTo(opened.first)"
    :game="opened.first"
    :title="opened.described.title"
    @joined="reload"
  />
  <LiveSitting
    v-else-if="opened"
    :key="opened.heldSeats.join()"
    v-bind="opened"
    @seats-changed="reload"
    @removed="isRemoved = true"
  />
  <div v-else-if="failure" class="stack">
    <RefusalNote :text="failure" />
    <AppButton @click="reload">Try again</AppButton>
  </div>
</template>
