<script setup lang="ts">
import { ref } from 'vue';
import type { BodyOf, CreatedWebhook, Webhook } from '../../../client/index.js';
import { client } from '../../api/session.js';
import FormField from '../../components/FormField.vue';
import CheckList from './CheckList.vue';
import OwnedPanel from './OwnedPanel.vue';
import ShownOnce from './ShownOnce.vue';
import { useOwned } from './use-owned.js';
import WebhookItem from './WebhookItem.vue';

type EventType = NonNullable<BodyOf<'createWebhook'>['types']>[number];

const EVENTS: Readonly<Record<EventType, string>> = {
  'game.started': 'A game starts',
  'game.turn': 'It is your turn',
  'game.ended': 'A game ends',
  'challenge.received': 'You are challenged, or offered a rematch',
  'challenge.declined': 'A challenge of yours is declined',
  'challenge.cancelled': 'A challenge to you is withdrawn',
  'tournament.round-started': 'A round of a tournament starts',
  'tournament.ended': 'A tournament ends',
};
const ALL_TYPES = Object.keys(EVENTS) as EventType[];

const url = ref('');
const types = ref([...ALL_TYPES]);
const { items, fresh, add, forget, ...progress } = useOwned<Webhook, CreatedWebhook>(() =>
  client.value.webhooks.list(),
);

async function create(): Promise<void> {
  // With no list, a webhook also gets the types that later releases add.
  const isForAll = types.value.length === ALL_TYPES.length;
  const body = { url: url.value, types: isForAll ? undefined : types.value };
  if (await add(() => client.value.webhooks.create(body))) url.value = '';
}
</script>

<template>
  <OwnedPanel
    title="Webhooks"
    about="The server posts this account's events to a URL of yours, and signs each."
    add-text="Add a webhook"
    :progress
    @add="create"
  >
    <template #fields>
      <FormField label="URL">
        <input v-model="url" type="url" placeholder="https://" autocomplete="off" />
      </FormField>
      <CheckList v-model="types" legend="Post when" :words="EVENTS" />
    </template>
    <ShownOnce
      v-if="fresh"
      :key="fresh.id"
      :label="`The signing secret for ${fresh.url}`"
      :secret="fresh.secret"
      @done="fresh = undefined"
    />
    <WebhookItem
      v-for="hook in items"
      :key="hook.id"
      :hook
      @changed="progress.reload"
      @deleted="forget(hook.id)"
    />
  </OwnedPanel>
</template>
