<script setup lang="ts">
// A sentence under the board, with the buttons that answer it.
defineProps<{ text: string }>();
</script>

<template>
  <div class="note prompt">
    <p aria-live="polite">{{ text }}</p>
    <slot />
  </div>
</template>

<style scoped>
.prompt {
  display: flex;
  align-items: center;
  gap: 6px;
}

p {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
