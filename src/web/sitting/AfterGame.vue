<script setup lang="ts">
// What one can do once a game is over, or one has left it.
import { computed } from 'vue';
import type { ChatLine, Game, GameType } from '../../client/index.js';
import { hasGuests } from '../api/access.js';
import { guestGameIds, pathOf, refOf } from '../api/seats.js';
import { patientClient } from '../api/session.js';
import AppButton from '../components/AppButton.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useAction } from '../composables/use-action.js';
import { useSitDown } from '../composables/use-sit-down.js';
import { chips } from '../games/cards/words.js';
import ActionRow from './ActionRow.vue';
import { hasStarted } from './status.js';

const { game, heldSeats, chatLines } = defineProps<{
  game: Game;
  described: GameType;
  heldSeats: readonly number[];
  chatLines: readonly ChatLine[];
}>();

const sitDown = useSitDown();
const { isBusy, refusal, run } = useAction();

const isSeated = computed(() => heldSeats.length > 0);
const isDeclined = computed(() => chatLines.some((line) => line.rematch === 'declined'));
const mayPlayAgain = computed(
  () => isSeated.value && (hasGuests || !guestGameIds.value.has(game.id)),
);
const canRematch = computed(
  () => mayPlayAgain.value && game.outcome !== null && hasStarted(game) && !isDeclined.value,
);
// Whoever has offered or accepted it has a line of their own about it.
const isOffered = computed(() => {
  const seats = chatLines.filter((line) => line.rematch).map(({ seat }) => seat);
  return canRematch.value && seats.length > 0 && !seats.some((seat) => heldSeats.includes(seat));
});

const decline = (): Promise<boolean> => run(() => patientClient.value.decline(refOf(game.id)));

const rematch = (): Promise<boolean> =>
  run(async () => sitDown(await patientClient.value.rematch(refOf(game.id))));
</script>

<template>
  <ActionRow>
    <AppButton v-if="canRematch" kind="primary" :is-busy @click="rematch">
      {{ isOffered ? 'Accept the rematch' : 'Rematch' }}
    </AppButton>
    <AppButton v-if="isOffered" :is-busy @click="decline">Decline</AppButton>
    <AppButton v-if="game.outcome && hasStarted(game)" :to="`${pathOf(game)}/replay`">
      {{ described.hasReview && !isOffered ? 'Replay and review' : 'Replay' }}
    </AppButton>
    <AppButton v-if="!isOffered" :to="`/${game.type}`" kind="quiet">New game</AppButton>
  </ActionRow>
  <RefusalNote :text="refusal" />
  <p v-if="isDeclined" class="muted">The rematch was declined.</p>
  <p v-if="isSeated && 'wallet' in game && game.wallet" class="muted">
    Your stack is back in <RouterLink to="/account">your wallet</RouterLink>. A rematch buys in for
    {{ chips(game.options.buyIn) }} again.
  </p>
</template>

<style scoped>
.muted {
  font-size: 0.9rem;
  line-height: 1.2;
  text-align: center;
}
</style>
