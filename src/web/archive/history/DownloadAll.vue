<script setup lang="ts">
import { computed } from 'vue';
import type { QueryOf } from '../../../client/index.js';
import { anonymous } from '../../api/session.js';
import DownloadButton from '../../components/DownloadButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';

const { query } = defineProps<{ query: QueryOf<'listGames'>; hasGames: boolean }>();

const TABLES = ['csv', 'ndjson'] as const;

const files = computed(() => {
  const keeps = (type: string): boolean => (query.type ?? type) === type;
  const games = [...TABLES, ...(keeps('chess') ? (['pgn'] as const) : [])].map((format) => ({
    format,
    url: anonymous.exports.gamesUrl({ ...query, format }),
  }));
  const rolls = TABLES.map((format) => ({
    format,
    url: anonymous.exports.rollsUrl({ ...query, format }),
  }));
  return { Games: games, ...(keeps('dice') && { Rolls: rolls }) };
});
</script>

<template>
  <GlassPanel title="Download all">
    <p v-if="!hasGames" class="muted">There are no games to download.</p>
    <template v-else>
      <p class="muted">Every game that the filters keep, not only those shown.</p>
      <div v-for="(links, what) in files" :key="what">
        <small class="muted">{{ what }}</small>
        <div class="row">
          <DownloadButton
            v-for="{ format, url } in links"
            :key="format"
            :url
            :aria-label="`${what} as ${format.toUpperCase()}`"
          >
            {{ format.toUpperCase() }}
          </DownloadButton>
        </div>
      </div>
    </template>
  </GlassPanel>
</template>
