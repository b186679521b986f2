<script setup lang="ts">
import { ref } from 'vue';
import type { Game } from '../../../client/index.js';
import { client } from '../../api/session.js';
import GameRows from '../../archive/GameRows.vue';
import FormField from '../../components/FormField.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import { usePaged } from '../../composables/use-paged.js';
import { useGames } from '../../games/registry.js';
import PagedList from '../../people/PagedList.vue';
import { only, useSearch } from '../use-search.js';
import { adminRowsOf } from './rows.js';

const STATUSES: Readonly<Record<Game['status'], string>> = {
  waiting: 'Waiting',
  active: 'Being played',
  finished: 'Finished',
  abandoned: 'Abandoned',
};

const { typed, text, id } = useSearch();
const types = useGames();
const type = ref<Game['type']>();
const status = ref<Game['status']>();

function find(): AsyncIterable<Game> {
  const wanted = id.value;
  if (wanted !== undefined) return only(() => client.value.game(wanted));
  return client.value.admin.games({ player: text.value, type: type.value, status: status.value });
}

const games = usePaged(() => adminRowsOf(find()), { name: 'games' });
</script>

<template>
  <GlassPanel title="Games">
    <FormField label="A player's whole name, or a game's link or id">
      <input v-model="typed" type="search" autocomplete="off" />
    </FormField>
    <div class="row">
      <FormField label="Game">
        <select v-model="type">
          <option :value="undefined">Any</option>
          <option v-for="one in types" :key="one.type" :value="one.type">{{ one.title }}</option>
        </select>
      </FormField>
      <FormField label="Status">
        <select v-model="status">
          <option :value="undefined">Any</option>
          <option v-for="(words, value) in STATUSES" :key="value" :value>{{ words }}</option>
        </select>
      </FormField>
    </div>
    <PagedList :list="games">
      <template #default="{ items }"><GameRows :rows="items" /></template>
      <template #empty>No game was found.</template>
    </PagedList>
  </GlassPanel>
</template>
