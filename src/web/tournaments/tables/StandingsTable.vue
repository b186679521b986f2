<script setup lang="ts">
import type { Standings, Tournament } from '../../../client/index.js';
import FigureTable from '../../people/FigureTable.vue';
import EntrantName from '../EntrantName.vue';
import { eloWords, pointsWords } from '../words.js';

const { tournament, standings } = defineProps<{ tournament: Tournament; standings: Standings }>();

const hasTieBreaks = tournament.format !== 'knockout' && standings.items.length > 2;
</script>

<template>
  <p v-if="standings.elo">{{ eloWords(standings) }}</p>
  <FigureTable label="Standings">
    <template #head>
      <th>Rank</th>
      <th class="words">Player</th>
      <th class="wide">Won</th>
      <th class="wide">Drawn</th>
      <th class="wide">Lost</th>
      <th>Points</th>
      <template v-if="hasTieBreaks">
        <th v-if="tournament.format === 'swiss'"><abbr title="Buchholz">BH</abbr></th>
        <th><abbr title="Sonneborn-Berger">SB</abbr></th>
      </template>
    </template>
    <tr v-for="row in standings.items" :key="row.entrant">
      <td>{{ row.rank }}</td>
      <th scope="row">
        <RouterLink :to="`/players/${row.player.id}`"
          ><EntrantName :player="row.player"
        /></RouterLink>
        <small v-if="tournament.you?.entrants.includes(row.entrant)" class="own">You</small>
        <small v-if="row.status === 'withdrawn'" class="muted">Withdrawn</small>
      </th>
      <td class="wide">{{ row.won }}</td>
      <td class="wide">{{ row.drawn }}</td>
      <td class="wide">{{ row.lost }}</td>
      <td>
        <strong>{{ pointsWords(row.points) }}</strong>
      </td>
      <template v-if="hasTieBreaks">
        <td v-if="tournament.format === 'swiss'" class="muted">{{ pointsWords(row.buchholz) }}</td>
        <td class="muted">{{ pointsWords(row.sonnebornBerger) }}</td>
      </template>
    </tr>
  </FigureTable>
  <small v-if="hasTieBreaks" class="muted">
    <template v-if="tournament.format === 'swiss'">
      Ties go by Buchholz (BH), the points of one's opponents, and then
    </template>
    <template v-else>Ties go</template>
    by Sonneborn-Berger (SB), the points of those whom one beat, and half for a draw.
  </small>
</template>

<style scoped>
a {
  color: inherit;
  text-decoration: none;
}

a:hover {
  text-decoration: underline;
}

th > small {
  display: inline-block;
  margin-left: 8px;
}

.own {
  color: var(--accent);
}

@media (max-width: 599px) {
  .wide {
    display: none;
  }
}
</style>
