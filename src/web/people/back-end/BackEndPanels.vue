<script setup lang="ts">
import { useSingleTap } from '../../composables/use-single-tap.js';
import KeysPanel from './KeysPanel.vue';
import WebhooksPanel from './WebhooksPanel.vue';

const singleTap = useSingleTap();
</script>

<template>
  <div class="stack" @click.capture="singleTap">
    <KeysPanel />
    <WebhooksPanel />
  </div>
</template>
