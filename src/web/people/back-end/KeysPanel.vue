<script setup lang="ts">
import { ref } from 'vue';
import type { ApiKey, CreatedApiKey } from '../../../client/index.js';
import { client } from '../../api/session.js';
import FormField from '../../components/FormField.vue';
import MomentText from '../../components/MomentText.vue';
import CheckList from './CheckList.vue';
import DeletableItem from './DeletableItem.vue';
import OwnedPanel from './OwnedPanel.vue';
import ShownOnce from './ShownOnce.vue';
import { useOwned } from './use-owned.js';

type Scope = ApiKey['scopes'][number];

const { isAdmin } = defineProps<{ isAdmin: boolean }>();

const USUAL_SCOPES: Readonly<Record<Exclude<Scope, 'admin'>, string>> = {
  read: 'Read',
  play: 'Play',
  manage: 'Manage webhooks and users',
};

const offered = isAdmin ? { ...USUAL_SCOPES, admin: 'Act as an admin' } : USUAL_SCOPES;

const name = ref('');
const scopes = ref(Object.keys(USUAL_SCOPES) as Scope[]);
const { items, fresh, add, forget, ...progress } = useOwned<ApiKey, CreatedApiKey>(() =>
  client.value.keys.list(),
);

async function create(): Promise<void> {
  const body = { name: name.value, scopes: scopes.value };
  if (await add(() => client.value.keys.create(body))) name.value = '';
}
</script>

<template>
  <OwnedPanel
    title="API keys"
    about="A key lets a program of yours act for this account, without its password."
    add-text="Create a key"
    :progress
    @add="create"
  >
    <template #fields>
      <FormField label="Name of the key">
        <input v-model="name" placeholder="Chat bot" autocomplete="off" />
      </FormField>
      <CheckList v-model="scopes" legend="It may" :words="offered" />
    </template>
    <ShownOnce
      v-if="fresh"
      :key="fresh.id"
      :label="`The key for ${fresh.name}`"
      :secret="fresh.key"
      @done="fresh = undefined"
    />
    <DeletableItem
      v-for="key in items"
      :key="key.id"
      :name="key.name"
      warning="Programs that use this key stop working at once."
      :remove="() => client.keys.delete(key.id)"
      @deleted="forget(key.id)"
    >
      <template #about>
        {{ key.scopes.join(', ') }} · created <MomentText :at="key.createdAt" /> ·
        <template v-if="key.lastUsedAt">last used <MomentText :at="key.lastUsedAt" /></template>
        <template v-else>never used</template>
      </template>
    </DeletableItem>
  </OwnedPanel>
</template>
