<script setup lang="ts">
import { computed } from 'vue';
import type { Standing, Tournament, TournamentRound } from '../../../client/index.js';
import EntrantName from '../EntrantName.vue';
import { pointsWords } from '../words.js';
import { crossCells } from './cross-cells.js';

const { tournament, standings, rounds } = defineProps<{
  tournament: Tournament;
  standings: readonly Standing[];
  rounds: readonly TournamentRound[];
  rowCount: number;
}>();

const isByRound = tournament.format === 'swiss';
const cells = computed(() => crossCells(tournament, standings, rounds));
const columns = computed(() => (isByRound ? rounds : standings).length);
</script>

<template>
  <table aria-label="Cross-table">
    <thead class="muted">
      <tr>
        <th class="player">Player</th>
        <th>Points</th>
        <th v-for="column in columns" :key="column">
          {{ isByRound ? `Round ${column}` : column }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="({ entrant, player, points }, index) in standings.slice(0, rowCount)"
        :key="entrant"
      >
        <th scope="row" class="player">
          <div>
            <span class="muted">{{ index + 1 }}</span><EntrantName :player />
          </div>
        </th>
        <td>
          <strong>{{ pointsWords(points) }}</strong>
        </td>
        <td
          v-for="column in columns"
          :key="column"
          :class="{ self: !isByRound && column === index + 1 }"
        >
          {{ cells.get(entrant)?.get(column)?.score }}
          <small v-if="isByRound" class="muted">{{ cells.get(entrant)?.get(column)?.note }}</small>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  min-width: 100%;
  border-collapse: collapse;
  font-size: 0.9rem;
  font-variant-numeric: tabular-nums;
}

th,
td {
  min-width: 2.4em;
  padding: 6px;
  border: 1px solid var(--edge);
  font-weight: 400;
  text-align: center;
  white-space: nowrap;
}

/* The names stay while the results scroll. */
.player {
  position: sticky;
  left: 0;
  min-width: min(13em, 38vw);
  background: var(--solid) padding-box;
  text-align: left;
  white-space: normal;
}

.player div {
  display: flex;
  gap: 8px;
}

.self {
  background: var(--glass-strong);
}

strong {
  color: var(--accent);
}
</style>
