<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '../../components/AppButton.vue';
import type { Controls, GameOf } from '../board.js';
import { DRAW_MOVES, isDrawMove, type DrawMove } from './moves.js';

const { game, controls } = defineProps<{ game: GameOf<'chess'>; controls: Controls }>();

const open = computed(() => (game.you?.legal ?? []).map(({ type }) => type).filter(isDrawMove));
const endings = computed(() =>
  open.value.filter((type) => type === 'accept-draw' || type === 'claim-draw'),
);
// One button that is always there, so that using it does not drop the keyboard's focus.
const standing = computed(() =>
  open.value.includes('decline-draw') ? 'decline-draw' : 'offer-draw',
);

function send(type: DrawMove): void {
  if (open.value.includes(type)) void controls.play({ type });
}
</script>

<template>
  <AppButton
    v-for="type in endings"
    :key="type"
    kind="primary"
    :is-busy="controls.isBusy"
    @click="send(type)"
  >
    {{ DRAW_MOVES[type] }}
  </AppButton>
  <AppButton
    kind="quiet"
    :is-busy="controls.isBusy || !open.includes(standing)"
    @click="send(standing)"
  >
    {{ DRAW_MOVES[standing] }}
  </AppButton>
</template>
