<script setup lang="ts">
// Asks for a shared screen to be passed on, before it shows the next player's cards.
import AppButton from '../components/AppButton.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useAction } from '../composables/use-action.js';
import PromptNote from './PromptNote.vue';

defineProps<{ name?: string; uncover: () => Promise<void> }>();

const { isBusy, refusal, run } = useAction();
</script>

<template>
  <PromptNote :text="`Pass the screen to ${name}. Everybody else, look away.`">
    <AppButton kind="primary" :is-busy @click="run(uncover)">I'm ready</AppButton>
  </PromptNote>
  <RefusalNote :text="refusal" />
</template>
