<script setup lang="ts">
import AppButton from '../components/AppButton.vue';
import GlassPanel from '../components/GlassPanel.vue';
import { useTitle } from '../composables/use-title.js';

useTitle(() => 'Game removed');
</script>

<template>
  <GlassPanel class="removed" role="alert">
    <h1>This game was removed</h1>
    <p class="muted">It is no longer on the server.</p>
    <div class="row"><AppButton to="/" kind="primary">Choose a game</AppButton></div>
  </GlassPanel>
</template>

<style scoped>
.removed {
  max-width: 520px;
  margin: 10vh auto 0;
}
</style>
