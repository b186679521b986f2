<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Standing, Tournament } from '../../../client/index.js';
import { collect } from '../../api/game-types.js';
import { client } from '../../api/session.js';
import { readerRefOf } from '../../api/tournaments.js';
import AppButton from '../../components/AppButton.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useRefreshed } from '../use-refreshed.js';
import { isForfeited } from '../words.js';
import CrossTable from './CrossTable.vue';
import KnockoutBracket from './KnockoutBracket.vue';

const { tournament } = defineProps<{ tournament: Tournament; standings: readonly Standing[] }>();

// A round robin of 200 has 40,000 cells.
const ROWS_AT_A_TIME = 40;

const isKnockout = computed(() => tournament.format === 'knockout');
const rowCount = ref(ROWS_AT_A_TIME);
const { data: rounds, failure } = useRefreshed(
  () => tournament.version,
  () => collect(client.value.tournaments.rounds(readerRefOf(tournament.id))),
);
const hasForfeits = computed(() =>
  rounds.value?.some(({ pairings }) => pairings.some(isForfeited)),
);
</script>

<template>
  <RefusalNote :text="failure" />
  <template v-if="rounds">
    <div
      class="scrolling"
      role="group"
      tabindex="0"
      :aria-label="isKnockout ? 'Bracket' : 'All results'"
    >
      <KnockoutBracket v-if="isKnockout" :tournament :rounds />
      <CrossTable v-else :tournament :rounds :standings :row-count />
    </div>
    <small v-if="!isKnockout && hasForfeits" class="muted">F: by forfeit.</small>
    <AppButton
      v-if="!isKnockout && standings.length > rowCount"
      kind="quiet"
      @click="rowCount += ROWS_AT_A_TIME"
    >
      Show more
    </AppButton>
  </template>
  <p v-else class="muted">Loading…</p>
</template>

<style scoped>
.scrolling {
  position: relative;
  overflow-x: auto;
}
</style>
