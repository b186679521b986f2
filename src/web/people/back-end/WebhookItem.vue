<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import type { Webhook, WebhookDelivery } from '../../../client/index.js';
import { client } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import MomentText from '../../components/MomentText.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';
import AttemptList from './AttemptList.vue';
import DeletableItem from './DeletableItem.vue';
import { resultOf, statusOf } from './words.js';

const { hook } = defineProps<{ hook: Webhook }>();
const emit = defineEmits<{ changed: []; deleted: [] }>();

const showsAttempts = ref(false);
const tested = shallowRef<WebhookDelivery>();
const { isBusy, refusal, run } = useAction();

const test = (): Promise<boolean> =>
  run(async () => {
    tested.value = await client.value.webhooks.test(hook.id);
    emit('changed');
  });

function toggleAttempts(): void {
  showsAttempts.value = !showsAttempts.value;
  // The status must be as recent as the attempts under it.
  if (showsAttempts.value) emit('changed');
}
</script>

<template>
  <DeletableItem
    :name="hook.url"
    warning="Nothing more is posted, and the list of attempts is lost."
    :remove="() => client.webhooks.delete(hook.id)"
    @deleted="emit('deleted')"
  >
    <template #about>
      {{ hook.types?.join(', ') ?? 'All events' }} · {{ statusOf(hook) }}
      <template v-if="hook.retryAt">· next attempt <MomentText :at="hook.retryAt" /></template>
    </template>
    <template #actions>
      <AppButton kind="quiet" :is-busy @click="test">Send a test</AppButton>
      <AppButton kind="quiet" :aria-expanded="showsAttempts" @click="toggleAttempts"
        >Attempts</AppButton
      >
    </template>
    <small role="status" :class="{ 'for-screen-readers': !isBusy && !tested }">
      <template v-if="isBusy">Waiting for the receiver…</template>
      <template v-else-if="tested && !refusal">Test: {{ resultOf(tested) }}</template>
    </small>
    <RefusalNote :text="refusal" />
    <AttemptList v-if="showsAttempts" :key="tested?.id" :hook-id="hook.id" />
  </DeletableItem>
</template>
