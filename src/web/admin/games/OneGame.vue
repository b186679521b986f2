<script setup lang="ts">
import { ref } from 'vue';
import { client } from '../../api/session.js';
import { rowOf } from '../../archive/game-row.js';
import GameRows from '../../archive/GameRows.vue';
import ConfirmedButton from '../../components/ConfirmedButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useLoaded } from '../../composables/use-loaded.js';
import NamedPlayer from '../NamedPlayer.vue';
import { ADMIN_PATH } from '../routes.js';
import GameChat from './GameChat.vue';

const { id } = defineProps<{ id: string }>();

const { data: game, failure } = useLoaded(() => client.value.game(id));
const isRemoved = ref(false);

async function abandon(): Promise<void> {
  game.value = await client.value.admin.abandonGame(id);
}

async function remove(): Promise<void> {
  await client.value.admin.removeGame(id);
  isRemoved.value = true;
}
</script>

<template>
  <RefusalNote :text="failure" />
  <p v-if="isRemoved" role="status">The game was removed.</p>
  <template v-else-if="game">
    <GlassPanel title="Game">
      <GameRows :rows="[rowOf(game)]" />
      <p class="row links">
        <template v-for="player in game.players" :key="player.seat">
          <NamedPlayer v-if="player.id" :id="player.id" :name="player.name" />
        </template>
        <RouterLink
          v-if="game.tournamentId"
          :to="`${ADMIN_PATH}/tournaments?find=${game.tournamentId}`"
        >
          Its tournament
        </RouterLink>
      </p>
      <div class="row">
        <ConfirmedButton
          v-if="game.status === 'waiting' || game.status === 'active'"
          word="Abandon"
          warning="The game ends now, with no result."
          :act="abandon"
        />
        <ConfirmedButton
          word="Remove the game"
          warning="The game and its chat are deleted for good, and leave every record."
          :act="remove"
        />
      </div>
    </GlassPanel>
    <GameChat :game />
  </template>
</template>

<style scoped>
.links {
  gap: 8px 20px;
  overflow-wrap: anywhere;
}
</style>
