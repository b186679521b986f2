<script setup lang="ts">
import type { Controls, GameOf } from '../board.js';
import PayTable from './PayTable.vue';
import SlotMachine from './SlotMachine.vue';

defineProps<{ game: GameOf<'slots'>; controls: Controls | null; isReplay?: boolean }>();
</script>

<template>
  <div class="slots">
    <SlotMachine
      :game
      :can-spin="controls !== null && game.status === 'active'"
      :is-busy="controls?.isBusy"
      :refusal="controls?.refusal"
      @spin="(amount) => controls?.play({ type: 'spin', amount })"
    />
    <PayTable :machine="game.state" />
  </div>
</template>

<style scoped>
.slots {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  gap: 24px;
}

@media (min-width: 700px) {
  .slots {
    grid-template-columns: minmax(0, 3fr) minmax(250px, 2fr);
  }
}
</style>
