<script setup lang="ts">
// The latest line of chat, near the board, where the chat itself is off the screen.
import { computed } from 'vue';
import { speakerOf } from '../../client/chat-speaker.js';
import type { Game } from '../../client/index.js';
import type { Chat } from './use-chat.js';

const { chat } = defineProps<{ chat: Chat; game: Game }>();

const line = computed(() => chat.lines.value.at(-1));
</script>

<template>
  <p v-if="line" class="muted" aria-hidden="true">
    <bdi>{{ speakerOf(line, game) ?? 'Somebody who left' }}</bdi>: <bdi>{{ line.text }}</bdi>
  </p>
</template>

<style scoped>
p {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
