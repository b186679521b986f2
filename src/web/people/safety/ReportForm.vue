<script setup lang="ts">
// Reports a name or a line. The slot is for further buttons beside its own.
import { ref } from 'vue';
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';
import { REASONS, sendReport, type Reason, type Subject } from './reporting.js';

const { subject } = defineProps<{ subject: Subject }>();

const reason = ref<Reason>('spam');
const isSent = ref(false);
const { isBusy, refusal, run } = useAction();

async function send(): Promise<void> {
  if (!isSent.value) isSent.value = await run(() => sendReport(subject, reason.value));
}
</script>

<template>
  <form class="report stack" @submit.prevent="send">
    <FormField :label="`What is wrong with this ${subject.playerId ? 'name' : 'line'}?`">
      <select v-model="reason" :disabled="isSent">
        <option v-for="(text, value) in REASONS" :key="value" :value>{{ text }}</option>
      </select>
    </FormField>
    <div class="row">
      <AppButton type="submit" :is-busy="isBusy || isSent">Report</AppButton>
      <slot />
    </div>
    <p v-if="isSent" class="muted" role="status">Reported. An admin will see it.</p>
    <RefusalNote :text="refusal" />
  </form>
</template>

<style scoped>
.report {
  gap: 8px;
}
</style>
