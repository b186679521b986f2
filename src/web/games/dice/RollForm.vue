<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import RefusalNote from '../../components/RefusalNote.vue';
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
  <form ref="form" class="stack" :class="{ near: !isManual }" novalidate @submit.prevent="submit">
    <template v-if="isManual">
      <p class="muted">Roll your own dice, and type what they show.</p>
      <div v-for="{ pair, seat, name } in boxes" :key="seat" class="row">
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
    </template>
    <AppButton
      class="roll"
      kind="primary"
      type="submit"
      :is-busy="controls.isBusy || rollers.length === 0"
    >
      Roll
    </AppButton>
    <RefusalNote :text="controls.refusal" />
  </form>
</template>

<style scoped>
form {
  width: min(100%, 380px);
  margin-inline: auto;
}

/* Eight lanes are higher than a phone. */
.near {
  position: sticky;
  bottom: 12px;
}

form > .roll {
  min-height: 64px;
  font-size: 1.4rem;
}
</style>
