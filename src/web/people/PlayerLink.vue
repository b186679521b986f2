<script setup lang="ts">
import type { Player } from '../../client/index.js';
import PlayerAvatar from '../components/PlayerAvatar.vue';
import { KIND_NAMES } from './words.js';

defineProps<{ player: Player }>();
</script>

<template>
  <RouterLink :to="`/players/${player.id}`">
    <PlayerAvatar :id="player.id" :size="36" />
    <span>
      <bdi>{{ player.name }}</bdi>
      <small class="muted">{{ player.program ? 'Program' : KIND_NAMES[player.kind] }}</small>
    </span>
  </RouterLink>
</template>

<style scoped>
a {
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 44px;
  border-radius: var(--radius-small);
  color: var(--text);
  text-decoration: none;
}

span {
  display: grid;
  justify-items: start;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

bdi {
  font-weight: 600;
}

a:hover bdi {
  text-decoration: underline;
}

small {
  font-weight: 400;
}
</style>
