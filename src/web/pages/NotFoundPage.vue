<script setup lang="ts">
import AppButton from '../components/AppButton.vue';
import GlassPanel from '../components/GlassPanel.vue';
import { useTitle } from '../composables/use-title.js';

const { thing = 'page' } = defineProps<{ thing?: string }>();

useTitle(() => 'Not found');
</script>

<template>
  <GlassPanel class="missing">
    <h1>There is no such {{ thing }}</h1>
    <p class="muted">
      If somebody sent you this link, check that it was copied whole.<template
        v-if="thing !== 'page'"
      >
        It may also have been removed.</template
      >
    </p>
    <div class="row">
      <AppButton to="/" kind="primary">Choose a game</AppButton>
      <AppButton to="/history">Look through past games</AppButton>
    </div>
  </GlassPanel>
</template>

<style scoped>
.missing {
  max-width: 520px;
  margin: 10vh auto 0;
}
</style>
