<script setup lang="ts">
// All that the link to a private game shows before one sits down.
import type { Game } from '../../client/index.js';
import GlassPanel from '../components/GlassPanel.vue';
import { useTitle } from '../composables/use-title.js';
import WaitingRoom from './WaitingRoom.vue';

const { title } = defineProps<{ game: Game; title: string }>();
const emit = defineEmits<{ joined: [] }>();

useTitle(() => `Invitation · ${title}`);
</script>

<template>
  <div class="page stack">
    <h1>{{ title }}</h1>
    <GlassPanel title="You are invited to a private game">
      <WaitingRoom :game :is-seated="false" @joined="emit('joined')" />
    </GlassPanel>
  </div>
</template>
