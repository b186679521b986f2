<script setup lang="ts">
defineProps<{ text?: string | null }>();
</script>

<template>
  <p v-if="text" role="alert">{{ text }}</p>
</template>

<style scoped>
p {
  padding: var(--note-padding);
  border-left: 3px solid var(--bad);
  border-radius: 6px;
  background: rgb(120 20 40 / 45%);
}
</style>
