<script setup lang="ts">
// A small machine for somebody who waits at another table. Mounting it sits down at it.
import AppButton from '../../components/AppButton.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { chips } from '../cards/words.js';
import PayTable from './PayTable.vue';
import SlotMachine from './SlotMachine.vue';
import { useOwnMachine } from './use-own-machine.js';

const { game, isBusy, refusal, open, spin } = useOwnMachine();
void open();
</script>

<template>
  <div class="at-hand" role="group" aria-label="Slot machine">
    <template v-if="game">
      <SlotMachine :game can-spin :is-busy @spin="spin" />
      <RefusalNote :text="refusal" />
      <p v-if="game.status === 'active'" class="muted">
        {{ chips(game.state.stacks[0] ?? 0) }}, for this machine only
      </p>
      <p v-else>Out of chips. The next spin starts with new ones.</p>
      <details>
        <summary>Prizes</summary>
        <PayTable :machine="game.state" />
      </details>
    </template>
    <template v-else-if="refusal">
      <RefusalNote :text="refusal" />
      <AppButton @click="open">Try again</AppButton>
    </template>
    <p v-else class="muted">Starting the machine…</p>
  </div>
</template>

<style scoped>
.at-hand {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  width: min(100%, 18em);
  margin-inline: auto;
}

summary {
  cursor: pointer;
}
</style>
