<script setup lang="ts">
import { avatarStamp } from '../api/avatars.js';
import { PREFIX } from '../api/root.js';

const { size = 40 } = defineProps<{ id?: string; size?: number }>();
</script>

<template>
  <img
    v-if="id"
    :src="`${PREFIX}/v1/players/${id}/avatar.svg?${avatarStamp}`"
    alt=""
    :width="size"
    :height="size"
  />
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
