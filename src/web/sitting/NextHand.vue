<script setup lang="ts">
// A shared screen shows a finished hand as to a watcher, whose board has no button to go on.
import AppButton from '../components/AppButton.vue';
import RefusalNote from '../components/RefusalNote.vue';
import type { Controls } from '../games/board.js';
import PromptNote from './PromptNote.vue';

defineProps<{ commands: Controls }>();
</script>

<template>
  <PromptNote text="Has everybody seen this hand?">
    <AppButton kind="primary" :is-busy="commands.isBusy" @click="commands.play({ type: 'ready' })">
      Next hand
    </AppButton>
  </PromptNote>
  <RefusalNote :text="commands.refusal" />
</template>
