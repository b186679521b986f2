<script setup lang="ts">
import type { Game } from '../../client/index.js';
import { rowOf } from './game-row.js';
import GameRows from './GameRows.vue';

defineProps<{ games: readonly Game[] }>();
</script>

<template>
  <GameRows :rows="games.map(rowOf)" />
</template>
