<script setup lang="ts">
// Holds an author's board. Vue draws nothing inside `element`.
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import type { Game } from '../../../client/index.js';
import BoardNote from '../../components/BoardNote.vue';
import type { Controls } from '../board.js';
import { runBoard, type RunningBoard } from './run-board.js';

const props = defineProps<{ game: Game; controls: Controls | null; url: string }>();
const emit = defineEmits<{ failed: [cause: string] }>();

const element = useTemplateRef('element');
let running: RunningBoard | undefined;

onMounted(() => {
  if (element.value)
    running = runBoard(props.url, element.value, props, (cause) => emit('failed', cause));
});
watch([() => props.game, () => props.controls], () => running?.update());
onBeforeUnmount(() => running?.stop());
</script>

<template>
  <div class="frame">
    <div ref="element" class="element" data-takes-taps />
    <BoardNote :text="controls?.refusal" />
  </div>
</template>

<style scoped>
.frame {
  position: relative;
}

/* A board measures its room in `cqw` and `cqh`. */
.element {
  container-type: size;
  position: absolute;
  inset: 0;
  overflow: auto;
}
</style>
