<script setup lang="ts">
import { ref, useTemplateRef } from 'vue';
import type { BodyOf, CreatedWebhook, Webhook } from '../../../client/index.js';
import { client } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useKeptFocus } from '../../composables/use-kept-focus.js';
import CheckList from './CheckList.vue';
import ShownOnce from './ShownOnce.vue';
import { useOwned } from './use-owned.js';
import WebhookItem from './WebhookItem.vue';

type EventType = NonNullable<BodyOf<'createWebhook'>['types']>[number];

const EVENTS: Readonly<Record<EventType, string>> = {
  'game.started': 'A game starts',
  'game.turn': 'It is your turn',
  'game.ended': 'A game ends',
};
const ALL_TYPES = Object.keys(EVENTS) as EventType[];

const url = ref('');
const types = ref([...ALL_TYPES]);
const { items, failure, reload, isBusy, refusal, fresh, add, forget } = useOwned<
  Webhook,
  CreatedWebhook
>(() => client.value.webhooks.list());

async function create(): Promise<void> {
  // With no list, a webhook also gets the types that later releases add.
  const isForAll = types.value.length === ALL_TYPES.length;
  const body = { url: url.value, types: isForAll ? undefined : types.value };
  if (await add(() => client.value.webhooks.create(body))) url.value = '';
}

useKeptFocus(useTemplateRef('area'));
</script>

<template>
  <GlassPanel title="Webhooks">
    <p class="muted">The server posts this account's events to a URL of yours, and signs each.</p>
    <div ref="area" class="area stack" tabindex="-1">
      <form class="stack" novalidate @submit.prevent="create">
        <FormField label="URL">
          <input v-model="url" type="url" placeholder="https://" autocomplete="off" />
        </FormField>
        <CheckList v-model="types" legend="Post when" :words="EVENTS" />
        <div class="row"><AppButton type="submit" :is-busy>Add a webhook</AppButton></div>
      </form>
      <RefusalNote :text="refusal ?? failure" />
      <AppButton v-if="failure" @click="reload">Try again</AppButton>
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
        @changed="reload"
        @deleted="forget(hook.id)"
      />
    </div>
  </GlassPanel>
</template>

<style scoped>
.area {
  outline: none;
}
</style>
