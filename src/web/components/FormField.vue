<script setup lang="ts">
defineProps<{ label: string }>();
</script>

<template>
  <label
    ><span class="muted">{{ label }}</span
    ><slot
  /></label>
</template>

<style scoped>
label {
  display: grid;
  flex: 1 1 8.5em;
  gap: 4px;
  min-width: 0;
}

span {
  font-size: 0.85rem;
}
</style>
