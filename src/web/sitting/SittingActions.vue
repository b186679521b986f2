<script setup lang="ts">
// What one can do about a game, as opposed to in it.
import { computed } from 'vue';
import type { Game, GameType } from '../../client/index.js';
import { pathOf, refOf } from '../api/seats.js';
import { patientClient } from '../api/session.js';
import AppButton from '../components/AppButton.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useAction } from '../composables/use-action.js';
import { useConfirmation } from '../composables/use-confirmation.js';
import { useSitDown } from '../composables/use-sit-down.js';
import { hasLeft } from './status.js';

const { game, described, heldSeats } = defineProps<{
  game: Game;
  described: GameType;
  heldSeats: readonly number[];
  isRematchOffered: boolean;
}>();
const emit = defineEmits<{ gotUp: [] }>();

const sitDown = useSitDown();
const { isBusy, refusal, run } = useAction();
const isConfirming = useConfirmation();

const isResignation = computed(
  () => game.status === 'active' && !described.takesWallet && heldSeats.length === 1,
);
const quitWord = computed(() => {
  if (isResignation.value) return 'Resign';
  return heldSeats.length > 1 ? 'End the game' : 'Leave';
});

const walletBuyIn = computed(() =>
  heldSeats.length > 0 && 'wallet' in game && game.wallet ? game.options.buyIn : null,
);

async function quit(): Promise<void> {
  const wasWaiting = game.status === 'waiting';
  const body = isResignation.value ? { seat: heldSeats[0] } : {};
  const hasQuit = await run(() => patientClient.value.quit(refOf(game.id), body));
  isConfirming.value = false;
  if (hasQuit && wasWaiting) emit('gotUp');
}

const rematch = (): Promise<boolean> =>
  run(async () => sitDown(await patientClient.value.rematch(refOf(game.id))));
</script>

<template>
  <p v-if="walletBuyIn !== null && (game.outcome || hasLeft(game, heldSeats))" class="muted">
    Your stack is back in <RouterLink to="/account">your wallet</RouterLink>. A rematch buys in for
    {{ walletBuyIn }} again.
  </p>
  <p v-else-if="isConfirming && described.takesWallet && game.status === 'active'" class="muted">
    Chips bet in an unfinished hand are lost.
  </p>
  <div v-if="game.outcome" class="row">
    <AppButton
      v-if="heldSeats.length > 0 && !game.players.some(({ kind }) => kind === 'open')"
      kind="primary"
      :is-busy
      @click="rematch"
    >
      {{ isRematchOffered ? 'Accept the rematch' : 'Rematch' }}
    </AppButton>
    <AppButton :to="`${pathOf(game)}/replay`">{{
      described.hasReview ? 'Replay and review' : 'Replay'
    }}</AppButton>
    <AppButton :to="`/${game.type}`" kind="quiet">New game</AppButton>
  </div>
  <div v-else-if="hasLeft(game, heldSeats)" class="row">
    <AppButton :to="`/${game.type}`">New game</AppButton>
  </div>
  <div v-else-if="heldSeats.length > 0" class="row">
    <slot />
    <AppButton
      :kind="isConfirming ? 'plain' : 'quiet'"
      :is-busy
      @click="isConfirming ? quit() : (isConfirming = true)"
    >
      {{ isConfirming ? `Yes, ${quitWord.toLowerCase()}` : quitWord }}
    </AppButton>
    <AppButton v-if="isConfirming" kind="quiet" @click="isConfirming = false">Stay</AppButton>
  </div>
  <RefusalNote :text="refusal" />
</template>

<style scoped>
.row {
  justify-content: center;
}

.muted {
  text-align: center;
}
</style>
