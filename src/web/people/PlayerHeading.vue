<script setup lang="ts">
import type { Player } from '../../client/index.js';
import PlayerAvatar from '../components/PlayerAvatar.vue';

defineProps<{ player: Player; note: string }>();
</script>

<template>
  <div class="heading">
    <PlayerAvatar :id="player.id" :size="72" />
    <div class="words">
      <h1>
        <bdi>{{ player.name }}</bdi>
      </h1>
      <p class="muted">{{ note }}</p>
    </div>
    <div v-if="$slots.default" class="row"><slot /></div>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px var(--gap);
}

.words {
  flex: 1 1 12em;
  overflow-wrap: anywhere;
}
</style>
