<script setup lang="ts">
// Without it, a player whose session has ended would become a watcher of their own game unawares.
import { computed } from 'vue';
import type { Game } from '../../client/index.js';
import { signedOutId } from '../api/session.js';
import AppButton from '../components/AppButton.vue';
import { signInLink } from '../sign-in-link.js';
import PromptNote from './PromptNote.vue';

const { game } = defineProps<{ game: Game }>();

const hasSeat = computed(() => game.players.some(({ id }) => id === signedOutId.value));
</script>

<template>
  <PromptNote v-if="hasSeat && !game.outcome" text="You have been signed out. Sign in to play on.">
    <AppButton kind="primary" :to="signInLink($route)">Sign in</AppButton>
  </PromptNote>
</template>
