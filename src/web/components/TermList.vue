<script setup lang="ts">
defineProps<{ terms: readonly string[] }>();
</script>

<template>
  <ul class="row" aria-label="Terms">
    <li v-for="term in terms" :key="term">{{ term }}</li>
  </ul>
</template>

<style scoped>
ul {
  gap: 6px;
  padding: 0;
  list-style: none;
}

li {
  padding: 2px 10px;
  border: 1px solid var(--edge);
  border-radius: 999px;
  font-size: 0.9rem;
}
</style>
