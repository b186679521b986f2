<script setup lang="ts">
import { computed } from 'vue';
import type { Tournament } from '../../client/index.js';
import { pathOf } from '../api/seats.js';
import { client } from '../api/session.js';
import { entrantRefOf, isOver, keepTokens } from '../api/tournaments.js';
import AppButton from '../components/AppButton.vue';
import ConfirmedButton from '../components/ConfirmedButton.vue';
import GlassPanel from '../components/GlassPanel.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useAction } from '../composables/use-action.js';
import NotificationSwitch from '../my-games/NotificationSwitch.vue';
import { ownNews } from './own-news.js';
import type { Details } from './use-details.js';

const { tournament, details } = defineProps<{ tournament: Tournament; details?: Details }>();

const number = computed(() => tournament.you?.entrants[0] ?? 0);
const status = computed(() => details?.entrants.find((one) => one.number === number.value)?.status);
const gameId = computed(() => tournament.you?.gameIds[0]);
const warning = computed(() =>
  tournament.status === 'open'
    ? 'You can join again until it starts.'
    : 'You lose your games of this round, and cannot come back.',
);

const { isBusy, refusal, run } = useAction();
const accept = (): Promise<boolean> => run(() => client.value.tournaments.join(tournament.id));

async function withdraw(): Promise<void> {
  const { id } = tournament;
  const left = await client.value.tournaments.withdraw(entrantRefOf(id), { entrant: number.value });
  if (left.status === 'open') keepTokens(id, { entrantToken: undefined });
}
</script>

<template>
  <GlassPanel class="own">
    <h2 class="for-screen-readers">Your next game</h2>
    <p class="news" aria-live="polite">{{ details && ownNews(tournament, details, number) }}</p>
    <AppButton
      v-if="gameId"
      class="go"
      kind="primary"
      :to="pathOf({ type: tournament.type, id: gameId })"
    >
      Go to your game
    </AppButton>
    <template v-if="!isOver(tournament) && status !== 'withdrawn'">
      <p v-if="status === 'invited'" class="muted">
        The organiser entered you. Until you accept, each game comes as a challenge.
      </p>
      <div class="row">
        <AppButton v-if="status === 'invited'" :is-busy @click="accept">Accept</AppButton>
        <NotificationSwitch v-if="!tournament.overTheBoard" />
        <ConfirmedButton word="Withdraw" :warning :act="withdraw" />
      </div>
      <RefusalNote :text="refusal" />
    </template>
  </GlassPanel>
</template>

<style scoped>
.stack > .own {
  gap: 12px;
  border-color: var(--accent);
}

.news {
  min-height: 1.5em;
  font-size: 1.15rem;
  font-weight: 600;
}

.own .go {
  min-height: 56px;
  font-size: 1.15rem;
}
</style>
