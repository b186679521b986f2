<script setup lang="ts">
import { computed } from 'vue';
import type { ChatLine } from '../../client/index.js';
import { canReport } from '../people/safety/reporting.js';
import type { Chat } from './use-chat.js';

const { chat, line } = defineProps<{ chat: Chat; line: ChatLine; isChosen: boolean }>();
defineEmits<{ choose: [] }>();

const hasActions = computed(
  () => canReport.value && !line.removed && !line.rematch && !chat.isOwn(line),
);
</script>

<template>
  <div class="line" :class="{ chosen: isChosen }">
    <p>
      <bdi class="speaker">{{ chat.nameOf(line) }}</bdi>
      <em v-if="line.removed" class="muted">This line was removed.</em>
      <bdi v-else>{{ line.text }}</bdi>
    </p>
    <button
      v-if="hasActions"
      type="button"
      :aria-label="`Report or block: line ${line.number}`"
      :aria-expanded="isChosen"
      title="Report or block"
      @click="$emit('choose')"
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 21V4h12l-3 4.5 3 4.5H6" /></svg>
    </button>
  </div>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  min-height: 32px;
  border-radius: 8px;
}

.chosen {
  background: var(--glass-strong);
}

.speaker {
  margin-right: 8px;
  color: var(--accent);
  font-weight: 600;
}

button {
  display: grid;
  place-items: center;
  width: 44px;
  height: 32px;
  padding: 0;
  border: 0;
  color: inherit;
  background: none;
  cursor: pointer;
}

svg {
  width: 16px;
  fill: none;
  stroke: currentcolor;
  stroke-width: 2;
  stroke-linejoin: round;
  opacity: 0.7;
}
</style>
