<script setup lang="ts">
import { computed } from 'vue';
import type { Controls } from '../board.js';
import { limitsOf } from '../cards/amounts.js';
import MoveButtons from '../cards/MoveButtons.vue';
import { chipsText } from '../cards/words.js';
import RaiseForm from './RaiseForm.vue';
import type { PokerGame } from './table.js';
import { useOdds } from './use-odds.js';
import { moveText } from './words.js';

const props = defineProps<{ game: PokerGame; controls: Controls }>();

const odds = useOdds(props);
const legal = computed(() => props.game.you?.legal ?? []);
const raise = computed(() => legal.value.find((move) => move.type === 'raise'));
const others = computed(() => legal.value.filter((move) => move !== raise.value));
</script>

<template>
  <div class="turn">
    <p class="muted">
      {{ chipsText(game.state.pot) }} in the pot<template v-if="odds"> · {{ odds }}</template>
    </p>
    <RaiseForm
      v-if="raise && game.you"
      :key="`${game.you.seat} ${game.state.street} ${game.state.currentBet}`"
      :state="game.state"
      :seat="game.you.seat"
      :limits="limitsOf(raise, raise.to)"
      :controls
    >
      <MoveButtons class="others" :moves="others" :controls :text-of="moveText" />
    </RaiseForm>
    <MoveButtons v-else :moves="others" :controls :text-of="moveText" />
  </div>
</template>

<style scoped>
.turn {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: space-between;
  height: 100%;
}

p {
  font-size: 0.875rem;
}

.others {
  flex: 1 0 52%;
}
</style>
