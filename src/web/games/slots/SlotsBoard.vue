<script setup lang="ts">
import BoardNote from '../../components/BoardNote.vue';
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
      @spin="(amount) => controls?.play({ type: 'spin', amount })"
    />
    <BoardNote :text="controls?.refusal" />
    <PayTable :machine="game.state" />
  </div>
</template>

<style scoped>
.slots {
  display: grid;
  flex: 1;
  grid-template-columns: min(100%, var(--room-height) * 0.58);
  place-content: center;
  align-items: center;
  gap: 8px 24px;
}

@container room (min-width: 600px) {
  .slots {
    grid-template-columns: minmax(0, 3fr) minmax(250px, 2fr);
  }
}
</style>
