<script setup lang="ts">
// The reels, the last result and the stake box.
import { computed, ref, watch } from 'vue';
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import type { GameOf } from '../board.js';
import { chips } from '../cards/words.js';
import SlotReels from './SlotReels.vue';

const { game, isBusy } = defineProps<{
  game: GameOf<'slots'>;
  canSpin: boolean;
  isBusy?: boolean;
}>();
const emit = defineEmits<{ spin: [amount: number] }>();

const offer = computed(() => game.you?.legal[0]);
const stake = ref<number | ''>(game.state.lastSpin?.amount ?? offer.value?.amount ?? '');

// A spin that was over before the machine was shown does not run again.
const hasSpun = ref(false);
watch(
  () => game.state.spins,
  (spins) => (hasSpun.value = spins > 0),
);

const label = computed(() =>
  offer.value ? `Stake, ${offer.value.min} to ${offer.value.max}` : 'Stake',
);

const result = computed(() => {
  const spin = game.state.lastSpin;
  if (spin === null) return 'The middle line pays';
  return spin.prize === null ? 'No prize' : `${chips(spin.payout)} for ${spin.prize}`;
});

function spin(): void {
  if (!isBusy) emit('spin', Number(stake.value));
}
</script>

<template>
  <div class="machine">
    <SlotReels :machine="game.state" :is-spinning="hasSpun" />
    <div aria-live="polite">
      <p
        :key="game.state.spins"
        class="result"
        :class="{ won: game.state.lastSpin?.prize, late: hasSpun }"
      >
        {{ result }}
      </p>
    </div>
    <form v-if="canSpin" class="row" novalidate @submit.prevent="spin">
      <FormField :label>
        <input
          v-model="stake"
          type="number"
          inputmode="numeric"
          :min="offer?.min"
          :max="offer?.max"
        />
      </FormField>
      <AppButton kind="primary" type="submit" :is-busy>Spin</AppButton>
    </form>
  </div>
</template>

<style scoped>
.machine {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
}

.result {
  color: var(--muted);
  text-align: center;
}

.won {
  color: var(--accent);
  font-weight: 700;
}

/* It waits for the last reel. */
.late {
  animation: appear 0.15s 0.8s backwards;
}

form {
  align-items: end;
}

/* A phone zooms in on a box with smaller text. */
input {
  font-size: 1rem;
}

form > button {
  flex: 1 1 5em;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
