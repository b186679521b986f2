<script setup lang="ts">
import { computed } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { GameType } from '../../client/index.js';
import { anonymous, session } from '../api/session.js';
import AppButton from '../components/AppButton.vue';
import GlassPanel from '../components/GlassPanel.vue';
import SegmentedChoice from '../components/SegmentedChoice.vue';
import { usePaged } from '../composables/use-paged.js';
import { useTitle } from '../composables/use-title.js';
import { titleOf } from '../games/registry.js';
import FigureTable from './FigureTable.vue';
import PagedList from './PagedList.vue';
import PlayerLink from './PlayerLink.vue';
import { figure } from './words.js';

const { described } = defineProps<{ described: GameType }>();

const KINDS = [
  { value: 'all', text: 'All' },
  { value: 'account', text: 'Accounts' },
  { value: 'guest', text: 'Guests' },
  { value: 'bot', text: 'Bots' },
] as const;

const route = useRoute();
const router = useRouter();
const chosen = computed({
  get: () => KINDS.find(({ value }) => value === route.query.kind)?.value ?? 'all',
  set: (value) => void router.replace({ query: value === 'all' ? {} : { kind: value } }),
});
const kind = computed(() => (chosen.value === 'all' ? undefined : chosen.value));
const title = computed(() => titleOf(described.type));

const rows = usePaged(() => anonymous.leaderboard(described.type, { kind: kind.value }), {
  name: 'leaderboard',
});
useTitle(() => `${title.value} leaderboard`);
</script>

<template>
  <GlassPanel :title="`${title}, by ${described.hasRatings ? 'rating' : 'wins'}`">
    <SegmentedChoice v-model="chosen" label="Players" :choices="KINDS" />
    <PagedList :list="rows">
      <template #default="{ items }">
        <FigureTable label="Leaderboard">
          <template #head>
            <th>Rank</th>
            <th class="words">Player</th>
            <th>Played</th>
            <th v-if="described.hasRatings" class="wide">Won</th>
            <th class="wide">Drawn</th>
            <th class="wide">Lost</th>
            <th>{{ described.hasRatings ? 'Rating' : 'Wins' }}</th>
          </template>
          <tr v-for="row in items" :key="row.playerId">
            <td>
              <span class="rank" :class="{ first: row.rank === 1 }">{{ row.rank }}</span>
            </td>
            <th scope="row">
              <PlayerLink
                :player="{ id: row.playerId, name: row.name, kind: row.kind, program: row.program }"
              />
            </th>
            <td>{{ figure(row.played) }}</td>
            <td v-if="described.hasRatings" class="wide">{{ figure(row.won) }}</td>
            <td class="wide">{{ figure(row.drawn) }}</td>
            <td class="wide">{{ figure(row.lost) }}</td>
            <td>
              <strong>{{ row.rating ?? figure(row.won) }}</strong>
            </td>
          </tr>
        </FigureTable>
      </template>
      <template #empty>
        <p>
          No {{ kind ?? 'player' }} is on this board{{
            described.hasRatings && kind !== undefined && kind !== 'account'
              ? ': only accounts have ratings.'
              : ' yet.'
          }}
          <template v-if="described.hasRatings">
            To get on it, {{ session ? '' : 'sign in, then' }} tick “Rated” when you start a game,
            and finish it.
          </template>
          <template v-else>To get on it, finish a game. Practice does not count.</template>
        </p>
        <div class="row">
          <AppButton v-if="described.hasRatings && !session" to="/account" kind="primary">
            Sign in
          </AppButton>
          <AppButton v-else :to="`/${described.type}`" kind="primary">Start a game</AppButton>
        </div>
      </template>
    </PagedList>
  </GlassPanel>
</template>

<style scoped>
.rank {
  display: inline-grid;
  place-items: center;
  min-width: 30px;
  height: 30px;
  border-radius: 15px;
  background: var(--well);
  font-weight: 600;
}

.first {
  color: var(--on-accent);
  background: var(--accent);
}

@media (max-width: 560px) {
  .wide {
    display: none;
  }
}
</style>
