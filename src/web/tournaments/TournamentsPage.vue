<script setup lang="ts">
import { anonymous, session } from '../api/session.js';
import AppButton from '../components/AppButton.vue';
import GlassPanel from '../components/GlassPanel.vue';
import { usePaged } from '../composables/use-paged.js';
import { useTitle } from '../composables/use-title.js';
import PagedList from '../people/PagedList.vue';
import { signInLink } from '../sign-in-link.js';
import { ownTournaments } from './own-tournaments.js';
import TournamentRows from './TournamentRows.vue';

const own = usePaged(ownTournaments, { name: 'own', size: 6 });
const listed = usePaged(() => anonymous.tournaments.list(), { name: 'listed' });

useTitle(() => 'Tournaments');
</script>

<template>
  <div class="page stack">
    <div class="row">
      <h1>Tournaments</h1>
      <AppButton to="/lobby/tournaments/new" kind="primary">New tournament</AppButton>
    </div>
    <GlassPanel title="Yours">
      <PagedList :list="own">
        <template #default="{ items }"><TournamentRows :tournaments="items" /></template>
        <template #empty>
          <p>
            You have not organised or joined one.
            <template v-if="!session">
              <RouterLink :to="signInLink($route)">Sign in</RouterLink> to find an account's.
            </template>
          </p>
        </template>
      </PagedList>
    </GlassPanel>
    <GlassPanel title="Public">
      <PagedList :list="listed">
        <template #default="{ items }"><TournamentRows :tournaments="items" /></template>
        <template #empty><p>No tournament is listed yet.</p></template>
      </PagedList>
    </GlassPanel>
  </div>
</template>

<style scoped>
h1 {
  margin-right: auto;
}
</style>
