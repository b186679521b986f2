<script setup lang="ts">
import { ref } from 'vue';
import type { Tournament } from '../../client/index.js';
import { client } from '../api/session.js';
import { tournamentPath } from '../api/tournaments.js';
import { counted } from '../archive/counted.js';
import ConfirmedButton from '../components/ConfirmedButton.vue';
import FormField from '../components/FormField.vue';
import GlassPanel from '../components/GlassPanel.vue';
import { usePaged } from '../composables/use-paged.js';
import PagedList from '../people/PagedList.vue';
import { stageOf } from '../tournaments/words.js';
import ListItem from './ListItem.vue';
import { only, useSearch } from './use-search.js';

const { typed, id } = useSearch();
const tournaments = usePaged(
  () => {
    const [{ tournaments: all }, wanted] = [client.value, id.value];
    return wanted === undefined ? all.list() : only(() => all.get(wanted));
  },
  { name: 'tournaments' },
);

const news = ref('');

async function remove(tournament: Tournament): Promise<void> {
  const count = await client.value.admin.removeTournament(tournament.id, (soFar) => {
    news.value = `Removed ${counted(soFar, 'game')} so far…`;
  });
  news.value = `Removed the tournament and ${counted(count, 'game')}.`;
  if (id.value === undefined) await tournaments.reload();
  else typed.value = '';
}
</script>

<template>
  <GlassPanel title="Tournaments">
    <FormField label="The link or id of one that is not listed">
      <input v-model="typed" type="search" autocomplete="off" />
    </FormField>
    <p v-if="news" role="status">{{ news }}</p>
    <PagedList :list="tournaments">
      <template #default="{ items }">
        <ListItem v-for="one in items" :key="one.id" :label="one.name">
          <p>
            <RouterLink :to="tournamentPath(one.id)"
              ><bdi>{{ one.name }}</bdi></RouterLink
            >
          </p>
          <small class="muted"
            >{{ stageOf(one) }} · {{ counted(one.entrantCount, 'player') }}</small
          >
          <template #actions>
            <ConfirmedButton
              word="Remove"
              warning="The tournament and all its games are deleted for good."
              :act="() => remove(one)"
            />
          </template>
        </ListItem>
      </template>
      <template #empty>No tournament is listed.</template>
    </PagedList>
  </GlassPanel>
</template>
