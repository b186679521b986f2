<script setup lang="ts">
import { computed } from 'vue';
import RefusalNote from '../../components/RefusalNote.vue';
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
</script>

<template>
  <div v-if="game.state.handName">
    <p>
      You have <strong>{{ game.state.handName }}</strong>
    </p>
    <p class="muted">
      {{ chipsText(game.state.pot) }} in the pot<template v-if="odds"> · {{ odds }}</template>
    </p>
  </div>
  <MoveButtons :moves="legal.filter((move) => move !== raise)" :controls :text-of="moveText" />
  <RaiseForm
    v-if="raise && game.you"
    :key="`${game.you.seat} ${game.state.street} ${game.state.currentBet}`"
    :state="game.state"
    :seat="game.you.seat"
    :limits="limitsOf(raise, raise.to)"
    :controls
  />
  <RefusalNote v-else :text="controls.refusal" />
</template>

<style scoped>
div > p {
  text-align: center;
}
</style>
