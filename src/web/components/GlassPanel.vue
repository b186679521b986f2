<script setup lang="ts">
defineProps<{ title?: string }>();
</script>

<template>
  <section class="panel stack">
    <h2 v-if="title">{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
.panel {
  padding: clamp(12px, 2.4vw, 20px);
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: linear-gradient(160deg, rgb(255 255 255 / 10%), rgb(255 255 255 / 4%));
  box-shadow: 0 12px 32px rgb(5 3 20 / 25%);
}
</style>
