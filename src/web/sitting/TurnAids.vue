<script setup lang="ts">
// The help that a game's host has allowed. Each button keeps its place while it cannot be used.
import { computed } from 'vue';
import type { GameType } from '../../client/index.js';
import AppButton from '../components/AppButton.vue';
import { isPaused } from './status.js';
import type { Sitting } from './use-sitting.js';

const { sitting } = defineProps<{ sitting: Sitting; described: GameType }>();
const { game, hinting, askForHint, takeback } = sitting;

const isToAct = computed(() => Boolean(game.value.you?.legal.length) && !isPaused(game.value));
</script>

<template>
  <AppButton
    v-if="described.hasHints && game.hints"
    kind="quiet"
    :is-busy="hinting.isBusy.value || !isToAct"
    @click="isToAct && askForHint()"
  >
    Hint
  </AppButton>
  <AppButton
    v-if="game.takebacks"
    kind="quiet"
    :is-busy="takeback.isBusy.value || !game.you?.canTakeBack"
    @click="game.you?.canTakeBack && takeback.send()"
  >
    Take back
  </AppButton>
</template>
