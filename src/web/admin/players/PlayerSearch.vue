<script setup lang="ts">
import { ref } from 'vue';
import { client } from '../../api/session.js';
import FormField from '../../components/FormField.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import { usePaged } from '../../composables/use-paged.js';
import PagedList from '../../people/PagedList.vue';
import ListItem from '../ListItem.vue';
import NamedPlayer from '../NamedPlayer.vue';
import { only, useSearch } from '../use-search.js';
import { standingOf } from './standing.js';

const { typed, text, id } = useSearch();
const isBannedOnly = ref(false);

const players = usePaged(
  () => {
    const [{ players: all }, wanted] = [client.value.admin, id.value];
    if (wanted !== undefined) return only(() => all.get(wanted));
    return all.list({ name: text.value, banned: isBannedOnly.value || undefined });
  },
  { name: 'players' },
);
</script>

<template>
  <GlassPanel title="Players">
    <FormField label="A name's first letters, or a player's link or id">
      <input v-model="typed" type="search" autocomplete="off" />
    </FormField>
    <label class="row"><input v-model="isBannedOnly" type="checkbox" />Only the banned</label>
    <PagedList :list="players">
      <template #default="{ items }">
        <ListItem v-for="player in items" :key="player.id">
          <NamedPlayer :id="player.id" :name="player.name" />
          <small class="muted">{{ standingOf(player) }}</small>
        </ListItem>
      </template>
      <template #empty>Nobody was found.</template>
    </PagedList>
  </GlassPanel>
</template>
