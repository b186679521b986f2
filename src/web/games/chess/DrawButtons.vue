<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '../../components/AppButton.vue';
import type { Controls, GameOf } from '../board.js';
import { DRAW_MOVES, isDrawMove, type DrawMove } from './moves.js';

const { game, controls } = defineProps<{ game: GameOf<'chess'>; controls: Controls }>();

const open = computed(() => (game.you?.legal ?? []).map(({ type }) => type).filter(isDrawMove));
// One button that is always there, so that using it does not drop the keyboard's focus.
const standing = computed(
  () =>
    (['decline-draw', 'claim-draw'] as const).find((type) => open.value.includes(type)) ??
    'offer-draw',
);

function send(type: DrawMove): void {
  if (open.value.includes(type)) void controls.play({ type });
}
</script>

<template>
  <AppButton
    v-if="open.includes('accept-draw')"
    kind="primary"
    :aria-label="DRAW_MOVES['accept-draw']"
    :is-busy="controls.isBusy"
    @click="send('accept-draw')"
  >
    Accept
  </AppButton>
  <AppButton
    :kind="standing === 'claim-draw' ? 'primary' : 'quiet'"
    :aria-label="DRAW_MOVES[standing]"
    :is-busy="controls.isBusy || !open.includes(standing)"
    @click="send(standing)"
  >
    {{ standing === 'decline-draw' ? 'Decline' : DRAW_MOVES[standing] }}
  </AppButton>
</template>
