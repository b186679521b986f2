<script setup lang="ts">
// The moves that are not made on a grid.
import { computed, ref, useTemplateRef, watch } from 'vue';
import AppButton from '../../components/AppButton.vue';
import type { Controls } from '../board.js';
import type { AnyMove, MoveKind } from './move-kinds.js';
import PlainForm from './PlainForm.vue';
import type { PlainTurn } from './use-plain-turn.js';
import { moveText } from './words.js';

const { turn, controls, kinds } = defineProps<{
  turn: PlainTurn;
  controls: Controls;
  kinds: readonly MoveKind[];
}>();
const { isToAct, choices, marks, given, isTyping, canType, play, cancel } = turn;

const hinted = computed(() => controls.hint && moveText(controls.hint.move as AnyMove, kinds));
const hasBegun = computed(() => marks.value.picked.length > 0);

// Between turns it stays as high as it was, so that the grids keep their size.
const element = useTemplateRef('element');
const keptHeight = ref<string>();
watch(
  isToAct,
  () => (keptHeight.value = isToAct.value ? undefined : `${element.value?.offsetHeight}px`),
);
</script>

<template>
  <div ref="element" class="moves" :style="{ height: keptHeight }">
    <PlainForm
      v-if="choices.forms.length > 0"
      :key="String(isTyping)"
      :forms="choices.forms"
      :given
      :is-busy="controls.isBusy"
      :play
    >
      <AppButton v-if="isTyping" kind="quiet" @click="cancel">Cancel</AppButton>
    </PlainForm>
    <div v-if="!isTyping && (choices.buttons.length > 0 || hasBegun || canType)" class="buttons">
      <AppButton
        v-for="(move, index) in choices.buttons"
        :key="index"
        class="move"
        :class="{ hinted: moveText(move, kinds) === hinted }"
        :is-busy="controls.isBusy"
        @click="play(move)"
      >
        {{ moveText(move, kinds) }}
      </AppButton>
      <AppButton
        v-if="hasBegun || canType"
        kind="quiet"
        @click="hasBegun ? cancel() : (isTyping = true)"
      >
        {{ hasBegun ? 'Cancel' : 'Other move' }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.moves {
  display: grid;
  align-content: start;
  gap: 6px;
  min-height: 54px;
  padding: 5px;
  overflow-y: auto;
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 6px;
}

.buttons > .move {
  flex: 1 1 auto;
  white-space: normal;
  overflow-wrap: anywhere;
}

.buttons > .hinted {
  border: 1px dashed var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
</style>
