<script setup lang="ts">
defineProps<{ at: string }>();

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
</script>

<template>
  <time :datetime="at">{{ WHEN.format(new Date(at)) }}</time>
</template>
