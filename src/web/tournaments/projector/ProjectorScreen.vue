<script setup lang="ts">
import { computed } from 'vue';
import type { Tournament } from '../../../client/index.js';
import { fragmentFor } from '../../api/private-links.js';
import { SERVER_URL } from '../../api/root.js';
import { tournamentPath } from '../../api/tournaments.js';
import MomentText from '../../components/MomentText.vue';
import { useTitle } from '../../composables/use-title.js';
import EntrantName from '../EntrantName.vue';
import PairingLine from '../PairingLine.vue';
import { takesEntries } from '../stages.js';
import { useDetails } from '../use-details.js';
import { pointsWords, statusOf } from '../words.js';
import TurningList from './TurningList.vue';

const { tournament } = defineProps<{ tournament: Tournament; lost: string | null }>();
const emit = defineEmits<{ removed: [] }>();

const { data: details, failure } = useDetails(
  () => tournament,
  () => emit('removed'),
);
const pairings = computed(() =>
  tournament.status === 'running' ? details.value?.round?.pairings : undefined,
);
const fragment = computed(() => (takesEntries(tournament) ? fragmentFor(tournament.id) : ''));

useTitle(() => tournament.name);
</script>

<template>
  <div class="screen">
    <div>
      <h1>
        <bdi>{{ tournament.name }}</bdi>
      </h1>
      <p role="status">
        {{ lost ?? failure ?? statusOf(tournament) }}
        <template v-if="tournament.status === 'open' && tournament.startsAt">
          · Starts <MomentText :at="tournament.startsAt"
        /></template>
      </p>
    </div>
    <div v-if="details" class="lists">
      <TurningList
        v-if="pairings"
        v-slot="{ item }"
        title="Pairings"
        :items="pairings"
        :most-columns="1"
      >
        <PairingLine class="grows" :tournament :pairing="item" />
      </TurningList>
      <TurningList
        v-if="details.standings"
        v-slot="{ item }"
        title="Standings"
        :items="details.standings.items"
        :most-columns="pairings ? 2 : 3"
      >
        <span class="rank muted">{{ item.rank }}</span>
        <EntrantName class="grows" :player="item.player" />
        <small v-if="item.status === 'withdrawn'" class="muted">Withdrawn</small>
        <strong>{{ pointsWords(item.points) }}</strong>
      </TurningList>
      <TurningList
        v-else
        v-slot="{ item }"
        title="Players"
        :items="details.entrants"
        :most-columns="3"
      >
        <EntrantName :player="item.player" />
      </TurningList>
    </div>
    <p class="link" :class="{ inviting: tournament.status === 'open' }">
      <span class="muted">{{ takesEntries(tournament) ? 'Join at' : 'Follow it at' }}</span>
      {{ SERVER_URL + tournamentPath(tournament.id) + fragment }}
    </p>
  </div>
</template>

<style scoped>
.screen {
  --unit: 6.5px;

  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: var(--unit);
  padding-block: calc(2 * var(--unit));
  font-size: calc(3 * var(--unit));
  line-height: 1.25;
}

h1,
[role='status'],
.lists :deep(.name) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

h1 {
  font-size: 1.8em;
}

[role='status'] {
  color: var(--accent);
  font-size: 1.15em;
  font-weight: 600;
}

.lists {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  gap: calc(3 * var(--unit));
}

.grows {
  flex: 1;
  min-width: 0;
}

.rank {
  min-width: 1.3em;
  text-align: right;
}

strong {
  color: var(--accent);
}

.link {
  grid-row: 3;
  font-size: 0.9em;
  overflow-wrap: anywhere;
}

.inviting {
  font-size: 1.4em;
  font-weight: 600;
}

@media (orientation: landscape) {
  .screen {
    --unit: min(1dvh, 0.625vw);

    height: 100dvh;
  }

  .lists {
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
  }
}
</style>
