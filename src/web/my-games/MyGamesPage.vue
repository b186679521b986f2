<script setup lang="ts">
import { computed, onScopeDispose, watch } from 'vue';
import { endedIds } from '../api/seats.js';
import { session } from '../api/session.js';
import GameRows from '../archive/GameRows.vue';
import AppButton from '../components/AppButton.vue';
import GlassPanel from '../components/GlassPanel.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useAction } from '../composables/use-action.js';
import { usePaged } from '../composables/use-paged.js';
import { useTitle } from '../composables/use-title.js';
import PagedList from '../people/PagedList.vue';
import { signInLink } from '../sign-in-link.js';
import SoundSwitch from '../sounds/SoundSwitch.vue';
import { completeGuestGames } from './guest-games.js';
import NotificationSwitch from './NotificationSwitch.vue';
import { finishedRows, unfinishedRows } from './own-games.js';
import { poll, pollFailure } from './polling.js';

const TITLES = { turn: 'Your turn', invited: 'Waiting for your answer', running: 'Running' };

const groups = computed(() =>
  Object.entries(TITLES)
    .map(([name, title]) => ({
      title,
      rows: unfinishedRows.value.filter(({ group }) => group === name),
    }))
    .filter(({ rows }) => rows.length > 0),
);

const finished = usePaged(() => finishedRows(), { name: 'finished', size: 10 });
// Each poll makes new rows, but only a game that comes or goes changes what is finished.
const contents = (): string =>
  [session.value?.player.id, endedIds.value, unfinishedRows.value.map(({ id }) => id)].join();
watch(contents, finished.reload);

const leaving = new AbortController();
onScopeDispose(() => leaving.abort());
const { isBusy, refusal, run } = useAction();
void run(() => poll().then(() => completeGuestGames(leaving.signal)));

useTitle(() => 'My games');
</script>

<template>
  <div class="page stack">
    <div class="row">
      <h1>My games</h1>
      <div class="row">
        <SoundSwitch />
        <NotificationSwitch />
      </div>
    </div>
    <RefusalNote :text="pollFailure ?? refusal" />
    <GlassPanel v-for="{ title, rows } in groups" :key="title" :title>
      <GameRows :rows />
    </GlassPanel>
    <GlassPanel v-if="groups.length === 0">
      <p class="muted">{{ isBusy ? 'Looking…' : 'No game of yours is running.' }}</p>
      <div><AppButton to="/" kind="primary">Choose a game</AppButton></div>
    </GlassPanel>
    <GlassPanel title="Finished">
      <PagedList :list="finished">
        <template #default="{ items }"><GameRows :rows="items" /></template>
        <template #empty><p>No game of yours has finished yet.</p></template>
      </PagedList>
    </GlassPanel>
    <p v-if="!session" class="muted">
      A guest's games are kept in this browser alone.
      <RouterLink :to="signInLink($route)">Sign in</RouterLink> to find an account's on any device.
    </p>
  </div>
</template>

<style scoped>
h1 {
  margin-right: auto;
}
</style>
