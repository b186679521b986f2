<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Player, Stats } from '../../client/index.js';
import { anonymous, session } from '../api/session.js';
import { counted } from '../archive/counted.js';
import GameList from '../archive/GameList.vue';
import AppButton from '../components/AppButton.vue';
import GlassPanel from '../components/GlassPanel.vue';
import { usePaged } from '../composables/use-paged.js';
import { useTitle } from '../composables/use-title.js';
import { titleOf } from '../games/registry.js';
import FigureTable from './FigureTable.vue';
import FigureTiles from './FigureTiles.vue';
import PagedList from './PagedList.vue';
import PlayerHeading from './PlayerHeading.vue';
import PlayerLink from './PlayerLink.vue';
import ResultsChart from './ResultsChart.vue';
import PlayerSafety from './safety/PlayerSafety.vue';
import { canReport } from './safety/reporting.js';
import { figure } from './words.js';

const { stats } = defineProps<{ stats: Stats }>();

const NOTES: Readonly<Record<Player['kind'], string>> = {
  account: 'Account',
  guest: 'Guest. Anyone can play under this name.',
  bot: 'Bot',
};

const opponents = usePaged(() => anonymous.headToHead(stats.player.id), {
  name: 'opponents',
  size: 8,
});
const games = usePaged(() => anonymous.games({ playerId: stats.player.id }), {
  name: 'games',
  size: 8,
});
useTitle(() => stats.player.name);

const isOwn = computed(() => session.value?.player.id === stats.player.id);
const isReportable = computed(() => canReport.value && !isOwn.value && stats.player.kind !== 'bot');
const isReporting = ref(false);
</script>

<template>
  <div class="page stack">
    <PlayerHeading
      :player="stats.player"
      :note="stats.player.program ? 'Program' : NOTES[stats.player.kind]"
    >
      <template v-if="isOwn" #default>
        <AppButton to="/account" kind="quiet">Your account</AppButton>
      </template>
      <template v-else-if="stats.player.kind === 'account' || isReportable" #default>
        <AppButton
          v-if="stats.player.kind === 'account'"
          :to="`/chess?challenge=${encodeURIComponent(stats.player.name)}`"
          kind="primary"
        >
          Challenge
        </AppButton>
        <AppButton
          v-if="isReportable"
          kind="quiet"
          :aria-expanded="isReporting"
          @click="isReporting = !isReporting"
        >
          Report or block
        </AppButton>
      </template>
    </PlayerHeading>
    <PlayerSafety
      v-if="isReportable && isReporting"
      :key="stats.player.id"
      :player="stats.player"
    />
    <div class="columns">
      <GlassPanel title="Record">
        <FigureTiles
          :figures="{ Played: stats.played, Won: stats.won, Drawn: stats.drawn, Lost: stats.lost }"
        />
        <ResultsChart v-if="stats.played > 0" :types="stats.types" />
        <p v-else class="muted">No game is finished yet.</p>
      </GlassPanel>
      <div class="stack">
        <GlassPanel
          v-if="stats.player.kind === 'account' || stats.ratings.length > 0"
          title="Ratings"
        >
          <FigureTable v-if="stats.ratings.length > 0" label="Ratings">
            <template #head>
              <th class="words">Game</th>
              <th>Rated games</th>
              <th>Rating</th>
            </template>
            <tr v-for="row in stats.ratings" :key="row.type">
              <th scope="row">
                <RouterLink :to="`/leaderboards/${row.type}`">{{ titleOf(row.type) }}</RouterLink>
              </th>
              <td>{{ figure(row.games) }}</td>
              <td>
                <strong>{{ row.rating }}</strong>
              </td>
            </tr>
          </FigureTable>
          <p v-else class="muted">A rating comes with the first rated game.</p>
        </GlassPanel>
        <GlassPanel title="Head to head">
          <PagedList :list="opponents">
            <template #default="{ items }">
              <FigureTable label="Head to head">
                <template #head>
                  <th class="words">Against</th>
                  <th>Won</th>
                  <th>Drawn</th>
                  <th>Lost</th>
                  <th>Games</th>
                </template>
                <tr v-for="{ opponent, won, drawn, lost } in items" :key="opponent.id">
                  <th scope="row"><PlayerLink :player="opponent" /></th>
                  <td>{{ figure(won) }}</td>
                  <td>{{ figure(drawn) }}</td>
                  <td>{{ figure(lost) }}</td>
                  <td>
                    <RouterLink
                      class="games"
                      :to="`/players/${stats.player.id}/against/${opponent.id}`"
                      :aria-label="`${counted(won + drawn + lost, 'game')} against ${opponent.name}`"
                    >
                      {{ figure(won + drawn + lost) }}
                    </RouterLink>
                  </td>
                </tr>
              </FigureTable>
            </template>
            <template #empty><p>No opponent yet.</p></template>
          </PagedList>
        </GlassPanel>
      </div>
    </div>
    <GlassPanel title="Recent games">
      <PagedList :list="games">
        <template #default="{ items }"><GameList :games="items" /></template>
        <template #empty><p>No game to show yet.</p></template>
      </PagedList>
    </GlassPanel>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
  gap: var(--gap);
}

.columns > .stack {
  align-content: stretch;
}

.games {
  display: block;
  padding-block: 10px;
}
</style>
