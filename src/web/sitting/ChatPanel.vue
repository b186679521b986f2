<script setup lang="ts">
import AppButton from '../components/AppButton.vue';
import GlassPanel from '../components/GlassPanel.vue';
import RefusalNote from '../components/RefusalNote.vue';
import ScrollingList from '../components/ScrollingList.vue';
import type { Chat } from './use-chat.js';

const { chat } = defineProps<{ chat: Chat; isSeated: boolean }>();
const { lines, draft, refusal, isBusy, send } = chat;
</script>

<template>
  <GlassPanel title="Chat">
    <ScrollingList label="Chat">
      <p v-for="line in lines" :key="line.number">
        <bdi class="speaker">{{ chat.nameOf(line) }}</bdi>
        <bdi>{{ line.text }}</bdi>
      </p>
      <p v-if="lines.length === 0" class="muted">Nothing said yet.</p>
    </ScrollingList>
    <form v-if="isSeated" @submit.prevent="send">
      <input v-model="draft" aria-label="Message" placeholder="Say something" autocomplete="off" />
      <AppButton type="submit" :is-busy>Send</AppButton>
    </form>
    <RefusalNote :text="refusal" />
  </GlassPanel>
</template>

<style scoped>
.speaker {
  margin-right: 8px;
  color: var(--accent);
  font-weight: 600;
}

form {
  display: flex;
  gap: 8px;
}
</style>
