<script setup lang="ts">
// A list that follows its end, unless the reader has scrolled away from it.
import { onBeforeUpdate, onMounted, onUpdated, useTemplateRef } from 'vue';

defineProps<{ label: string }>();

const NEAR_END_PX = 40;

const box = useTemplateRef('box');
let isAtEnd = true;

function follow(): void {
  if (isAtEnd) box.value?.scrollTo(0, box.value.scrollHeight);
}

onBeforeUpdate(() => {
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = box.value ?? {};
  isAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
});
onMounted(follow);
onUpdated(follow);
</script>

<template>
  <div ref="box" role="log" :aria-label="label" tabindex="0"><slot /></div>
</template>

<style scoped>
div {
  max-height: 260px;
  overflow-y: auto;
  font-size: 0.92rem;
  scrollbar-color: var(--edge) transparent;
}
</style>
