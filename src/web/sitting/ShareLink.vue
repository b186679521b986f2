<script setup lang="ts">
import CopyField from '../components/CopyField.vue';

const { fragment = '' } = defineProps<{ label: string; fragment?: string }>();

const link = location.origin + location.pathname;
</script>

<template>
  <CopyField :label :text="link + fragment" />
</template>
