<script setup lang="ts">
import KeysPanel from './KeysPanel.vue';
import WebhooksPanel from './WebhooksPanel.vue';
</script>

<template>
  <div class="stack">
    <KeysPanel />
    <WebhooksPanel />
  </div>
</template>
