<script setup lang="ts">
import KeysPanel from './KeysPanel.vue';
import WebhooksPanel from './WebhooksPanel.vue';

defineProps<{ isAdmin: boolean }>();
</script>

<template>
  <div class="stack">
    <KeysPanel :is-admin />
    <WebhooksPanel />
  </div>
</template>
