<script setup lang="ts">
import { ref } from 'vue';
import type { AdminPlayer } from '../../../client/index.js';
import { client, session } from '../../api/session.js';
import GlassPanel from '../../components/GlassPanel.vue';
import MomentText from '../../components/MomentText.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useLoaded } from '../../composables/use-loaded.js';
import LogPanel from '../LogPanel.vue';
import NamedPlayer from '../NamedPlayer.vue';
import BanForm from './BanForm.vue';
import PasswordReset from './PasswordReset.vue';
import PlayerGames from './PlayerGames.vue';
import RenameForm from './RenameForm.vue';
import { standingOf } from './standing.js';

const { id } = defineProps<{ id: string }>();

const { data: player, failure } = useLoaded(() => client.value.admin.players.get(id));

// The lists below are read again after each act.
const [changes, acts] = [ref(0), ref(0)];

function show(changed: AdminPlayer): void {
  player.value = changed;
  changes.value += 1;
  acts.value += 1;
}
</script>

<template>
  <RefusalNote :text="failure" />
  <template v-if="player">
    <GlassPanel :title="player.name">
      <p class="muted" role="status">
        {{ standingOf(player) }} · since <MomentText :at="player.createdAt" />
        <template v-if="player.ownerId">
          · <NamedPlayer :id="player.ownerId" name="the back end's account" />
        </template>
      </p>
      <template v-if="player.kind !== 'bot' && !player.deleted">
        <RenameForm v-if="!player.admin || id === session?.player.id" :player @changed="show" />
        <BanForm v-if="!player.admin" :player @changed="show" />
        <PasswordReset v-if="player.kind === 'account' && !player.admin" :id @reset="acts += 1" />
      </template>
    </GlassPanel>
    <PlayerGames :key="`games ${changes}`" :player @removed="acts += 1" />
    <LogPanel :key="`log ${acts}`" :player-id="id" />
  </template>
</template>
