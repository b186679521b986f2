<script setup lang="ts">
// A new line of chat, for a while near the board, since the chat itself may be off the screen.
import { shallowRef, watch } from 'vue';
import type { ChatLine } from '../../client/index.js';
import type { Chat } from './use-chat.js';

const { chat } = defineProps<{ chat: Chat }>();

const SHOWN_MS = 15_000;

const line = shallowRef<ChatLine>();
watch(
  () => chat.news.value.at(-1),
  (latest, _earlier, onCleanup) => {
    line.value = latest;
    const timer = setTimeout(() => (line.value = undefined), SHOWN_MS);
    onCleanup(() => clearTimeout(timer));
  },
);
</script>

<template>
  <!-- A screen reader has it from the chat's own log. -->
  <p v-if="line" class="note peek" aria-hidden="true">
    <bdi class="speaker">{{ chat.nameOf(line) }}</bdi> <bdi>{{ line.text }}</bdi>
  </p>
</template>

<style scoped>
.peek {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.speaker {
  margin-right: 4px;
  color: var(--accent);
  font-weight: 600;
}
</style>
