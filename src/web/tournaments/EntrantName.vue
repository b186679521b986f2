<script setup lang="ts">
import type { Player } from '../../client/index.js';
import ProgramMark from '../components/ProgramMark.vue';

defineProps<{ player: Player }>();
</script>

<template>
  <span class="name"
    ><bdi>{{ player.name }}</bdi
    ><ProgramMark v-if="player.program"
  /></span>
</template>

<style scoped>
.name {
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
