<script setup lang="ts">
// The header shows it on every page, so it also starts what goes on in the background.
import { computed } from 'vue';
import { useTitleCount } from '../composables/use-title.js';
import { useNotifications } from './notifications.js';
import { awaitingRows } from './own-games.js';
import { usePolling } from './polling.js';

const count = computed(() => awaitingRows.value.length);

usePolling();
useNotifications();
useTitleCount(() => count.value);
</script>

<template>
  <RouterLink
    to="/lobby/mine"
    :aria-label="count > 0 ? `My games, ${count} waiting for you` : undefined"
  >
    My games
    <span v-if="count > 0">{{ count > 99 ? '99+' : count }}</span>
  </RouterLink>
</template>

<style scoped>
a {
  position: relative;
  white-space: nowrap;
}

/* Out of the flow, so that the header stays still as turns come and go. */
span {
  position: absolute;
  top: calc(50% - 20px);
  right: -12px;
  min-width: 17px;
  padding-inline: 4px;
  border-radius: 9px;
  color: var(--on-accent);
  background: var(--accent);
  font-size: 0.72rem;
  font-weight: 700;
  line-height: 17px;
  text-align: center;
}
</style>
