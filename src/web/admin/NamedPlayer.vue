<script setup lang="ts">
import { adminPlayerPath } from './routes.js';

defineProps<{ id?: string | null; name?: string | null }>();
</script>

<template>
  <RouterLink v-if="id" :to="adminPlayerPath(id)"
    ><bdi>{{ name ?? 'Somebody who left' }}</bdi></RouterLink
  >
  <bdi v-else>{{ name ?? 'Somebody who left' }}</bdi>
</template>
