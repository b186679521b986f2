<script setup lang="ts">
import { anonymous } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { usePaged } from '../../composables/use-paged.js';
import { useTitle } from '../../composables/use-title.js';
import { counted } from '../counted.js';
import GameList from '../GameList.vue';
import SideBySide from '../SideBySide.vue';
import DicePanel from './DicePanel.vue';
import DownloadAll from './DownloadAll.vue';
import FilterForm from './FilterForm.vue';
import PgnImport from './PgnImport.vue';
import { useFilters } from './use-filters.js';

const PAGE_SIZE = 20;

const filters = useFilters();
const { items, hasMore, isLoading, failure, more, reload } = usePaged(
  () => anonymous.games({ ...filters.query.value, limit: PAGE_SIZE + 1 }),
  { name: 'games', size: PAGE_SIZE },
);

useTitle(() => 'History');
</script>

<template>
  <div class="page wide stack">
    <h1>History</h1>
    <SideBySide>
      <GlassPanel>
        <FilterForm :filters />
        <p role="status" :class="items.length > 0 || failure ? 'for-screen-readers' : 'muted'">
          <template v-if="isLoading">Looking…</template>
          <template v-else-if="items.length > 0"
            >{{ counted(items.length, 'game') }} shown.</template
          >
          <template v-else-if="failure">No games shown.</template>
          <template v-else-if="filters.isFiltered.value">No game matches these filters.</template>
          <template v-else>No public game has been played here yet.</template>
        </p>
        <GameList v-if="items.length > 0" :games="items" />
        <RefusalNote :text="failure" />
        <AppButton v-if="failure" @click="reload">Try again</AppButton>
        <AppButton v-else-if="hasMore" :is-busy="isLoading" @click="isLoading || more()">
          Show more
        </AppButton>
      </GlassPanel>
      <template #side
        ><DownloadAll :query="filters.query.value" :has-games="items.length > 0" /><DicePanel
          :query="filters.query.value" /><PgnImport @imported="reload"
      /></template>
    </SideBySide>
  </div>
</template>
