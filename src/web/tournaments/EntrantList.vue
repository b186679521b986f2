<script setup lang="ts">
import type { Entrant } from '../../client/index.js';
import GlassPanel from '../components/GlassPanel.vue';
import EntrantName from './EntrantName.vue';

defineProps<{ entrants: readonly Entrant[] }>();
</script>

<template>
  <GlassPanel title="Players">
    <ol v-if="entrants.length > 0" aria-label="Players">
      <li v-for="{ number, player, rating, status } in entrants" :key="number">
        <EntrantName :player />
        <small v-if="rating !== null" class="muted">{{ Math.round(rating) }}</small>
        <small v-if="status === 'invited'" class="muted">Invited</small>
      </li>
    </ol>
    <p v-else class="muted">Nobody has joined yet.</p>
  </GlassPanel>
</template>

<style scoped>
ol {
  padding-left: 2.2em;
  columns: 16em;
  column-gap: 3em;
}

li {
  padding-block: 3px;
  break-inside: avoid;
}

li > small {
  margin-left: 8px;
}
</style>
