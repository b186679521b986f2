<script setup lang="ts">
defineProps<{ text?: string | null }>();
</script>

<template>
  <p v-if="text" role="alert">{{ text }}</p>
</template>

<style scoped>
p {
  padding: 8px 12px;
  border-left: 3px solid var(--bad);
  border-radius: 6px;
  background: rgb(120 20 40 / 45%);
}
</style>
