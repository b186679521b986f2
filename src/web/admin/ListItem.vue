<script setup lang="ts">
// One of a panel's items: what it is, and beside or below that what can be done with it.
defineProps<{ label?: string }>();
</script>

<template>
  <div class="item row" role="group" :aria-label="label">
    <div class="about"><slot /></div>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.item {
  padding-top: var(--gap);
  border-top: 1px solid var(--edge);
}

.about {
  display: grid;
  flex: 1 1 14em;
  overflow-wrap: anywhere;
}
</style>
