<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { anonymous } from '../api/session.js';
import AppButton from '../components/AppButton.vue';
import FormField from '../components/FormField.vue';
import GlassPanel from '../components/GlassPanel.vue';
import { usePaged } from '../composables/use-paged.js';
import { useTitle } from '../composables/use-title.js';
import PagedList from './PagedList.vue';
import PlayerLink from './PlayerLink.vue';

const router = useRouter();
const typed = ref(String(useRoute().query.name ?? ''));
const name = computed(() => typed.value.trim() || undefined);
// In the address, so that the way back from a player leads to the same search.
watch(name, () => router.replace({ query: { name: name.value } }));

const players = usePaged(() => anonymous.players({ name: name.value }), {
  name: 'players',
  size: 24,
});
useTitle(() => 'Players');
</script>

<template>
  <div class="page stack">
    <h1>Players</h1>
    <GlassPanel>
      <FormField label="Search by name">
        <input v-model="typed" type="search" autocomplete="off" placeholder="The first letters" />
      </FormField>
      <PagedList :list="players">
        <template #default="{ items }">
          <ul aria-label="Players">
            <li v-for="player in items" :key="player.id"><PlayerLink :player /></li>
          </ul>
        </template>
        <template #empty>
          <p v-if="name">
            No name begins with “<bdi>{{ name }}</bdi
            >”.
          </p>
          <template v-else>
            <p>Nobody has played here yet.</p>
            <div><AppButton to="/" kind="primary">Choose a game</AppButton></div>
          </template>
        </template>
      </PagedList>
    </GlassPanel>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
  gap: 8px;
  padding: 0;
  list-style: none;
}

li {
  display: grid;
}

li > a {
  padding: 8px 12px;
  background: var(--glass);
}
</style>
