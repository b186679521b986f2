<script setup lang="ts">
import CopyField from '../components/CopyField.vue';

defineProps<{ label: string }>();

const link = location.origin + location.pathname;
</script>

<template>
  <CopyField :label :text="link" />
</template>
