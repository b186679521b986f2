<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import BoardNote from '../../components/BoardNote.vue';
import { namesOf, type Controls, type GameOf } from '../board.js';
import { useRoll } from './use-roll.js';

const { game, controls } = defineProps<{ game: GameOf<'dice'>; controls: Controls }>();

const { rollers, isManual, typed, roll } = useRoll(
  () => game,
  () => controls,
);
const form = useTemplateRef('form');

// The boxes stay while others roll, and so does the keyboard's focus.
const boxes = computed(() =>
  typed
    .map((pair, seat) => ({ pair, seat, name: namesOf(game)[seat] }))
    .filter(({ seat }) => game.you?.seats.includes(seat) && !game.state.resigned.includes(seat)),
);

async function submit(): Promise<void> {
  if (await roll()) form.value?.querySelector('input')?.focus();
}
</script>

<template>
  <form ref="form" class="stack" novalidate @submit.prevent="submit">
    <template v-if="isManual">
      <p class="muted">Roll your own dice, and type what they show.</p>
      <div class="pairs">
        <div v-for="{ pair, seat, name } in boxes" :key="seat" class="pair">
          <FormField v-for="(_, die) in pair" :key="die" :label="`${name}, die ${die + 1}`">
            <input
              v-model="pair[die]"
              type="number"
              inputmode="numeric"
              min="1"
              max="6"
              :readonly="!rollers.includes(seat)"
            />
          </FormField>
        </div>
      </div>
    </template>
    <AppButton
      class="roll"
      kind="primary"
      type="submit"
      :is-busy="controls.isBusy || rollers.length === 0"
    >
      Roll
    </AppButton>
    <BoardNote :text="controls.refusal" />
  </form>
</template>

<style scoped>
form {
  gap: 6px;
  width: min(100%, 380px);
  margin-inline: auto;
}

.pairs {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 4px 12px;
}

.pair {
  display: flex;
  gap: 4px;
}

.pair :deep(span) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

form > .roll {
  min-height: 56px;
  font-size: 1.4rem;
}
</style>
