<script setup lang="ts">
// A board's refusal. It shows among the sitting's notes, where it moves nothing.
import RefusalNote from './RefusalNote.vue';

defineProps<{ text?: string | null }>();
</script>

<template>
  <Teleport v-if="text" defer to="#board-notes"><RefusalNote :text /></Teleport>
</template>
