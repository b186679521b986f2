<script setup lang="ts">
import { computed } from 'vue';
import { avatarSourceOf } from '../api/avatars.js';

const { id, size = 40 } = defineProps<{ id?: string; size?: number }>();

const source = computed(() => (id ? avatarSourceOf(id) : undefined));
</script>

<template>
  <img v-if="id" :src="source?.value" alt="" :width="size" :height="size" />
  <span v-else :style="{ width: `${size}px`, height: `${size}px` }" />
</template>

<style scoped>
img,
span {
  display: block;
  flex: none;
  border-radius: 50%;
  background: var(--glass-strong);
}

span {
  border: 2px dashed var(--edge);
  background: none;
}
</style>
