<script setup lang="ts">
import { computed, ref } from 'vue';
import { session } from '../api/session.js';
import AppButton from '../components/AppButton.vue';
import GlassPanel from '../components/GlassPanel.vue';
import RefusalNote from '../components/RefusalNote.vue';
import ScrollingList from '../components/ScrollingList.vue';
import ReportForm from '../people/safety/ReportForm.vue';
import ChatLineRow from './ChatLineRow.vue';
import type { Chat } from './use-chat.js';

const { chat } = defineProps<{ chat: Chat; isSeated: boolean }>();
const { id, lines, draft, refusal, isBusy, send } = chat;

const chosenNumber = ref<number>();
const chosen = computed(() =>
  lines.value.find(({ number, removed }) => number === chosenNumber.value && !removed),
);
const blockable = computed(() => session.value && chosen.value && chat.accountOf(chosen.value));
</script>

<template>
  <GlassPanel title="Chat">
    <ScrollingList label="Chat">
      <ChatLineRow
        v-for="line in lines"
        :key="line.number"
        :chat
        :line
        :is-chosen="line === chosen"
        @choose="chosenNumber = line === chosen ? undefined : line.number"
      />
      <p v-if="lines.length === 0" class="muted">Nothing said yet.</p>
    </ScrollingList>
    <ReportForm
      v-if="chosen"
      :key="`${id} ${chosen.number}`"
      :subject="{ gameId: id, line: chosen.number }"
    >
      <AppButton v-if="blockable" :is-busy @click="chat.block(blockable)">Block</AppButton>
      <AppButton kind="quiet" @click="chosenNumber = undefined">Close</AppButton>
    </ReportForm>
    <p v-if="chat.blockedIds.value.length > 0" class="muted" role="status">
      Blocked. You can undo that on <RouterLink to="/account">your account's page</RouterLink>.
    </p>
    <form v-if="isSeated" class="say" @submit.prevent="send">
      <input v-model="draft" aria-label="Message" placeholder="Say something" autocomplete="off" />
      <AppButton type="submit" :is-busy>Send</AppButton>
    </form>
    <RefusalNote :text="refusal" />
  </GlassPanel>
</template>

<style scoped>
.say {
  display: flex;
  gap: 8px;
}
</style>
