<script setup lang="ts">
// A new line of chat, for a while near the board, since the chat itself may be off the screen.
import { computed, ref, watch } from 'vue';
import type { Chat } from './use-chat.js';

const { chat } = defineProps<{ chat: Chat }>();

const SHOWN_MS = 15_000;

const shownNumber = ref<number>();
const line = computed(() =>
  chat.news.value.find(({ number, removed }) => number === shownNumber.value && !removed),
);
watch(
  () => chat.news.value.at(-1)?.number ?? 0,
  (latest, earlier, onCleanup) => {
    // The number falls when the latest speaker is blocked, and that is no news.
    shownNumber.value = latest > earlier ? latest : undefined;
    const timer = setTimeout(() => (shownNumber.value = undefined), SHOWN_MS);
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
