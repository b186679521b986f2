<script setup lang="ts">
import { ref, useTemplateRef } from 'vue';
import type { ApiKey, CreatedApiKey } from '../../../client/index.js';
import { client } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import MomentText from '../../components/MomentText.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useKeptFocus } from '../../composables/use-kept-focus.js';
import CheckList from './CheckList.vue';
import DeletableItem from './DeletableItem.vue';
import ShownOnce from './ShownOnce.vue';
import { useOwned } from './use-owned.js';

type Scope = ApiKey['scopes'][number];

const SCOPES: Readonly<Record<Scope, string>> = {
  read: 'Read',
  play: 'Play',
  manage: 'Manage webhooks and users',
};

const name = ref('');
const scopes = ref(Object.keys(SCOPES) as Scope[]);
const { items, failure, reload, isBusy, refusal, fresh, add, forget } = useOwned<
  ApiKey,
  CreatedApiKey
>(() => client.value.keys.list());

async function create(): Promise<void> {
  const body = { name: name.value, scopes: scopes.value };
  if (await add(() => client.value.keys.create(body))) name.value = '';
}

useKeptFocus(useTemplateRef('area'));
</script>

<template>
  <GlassPanel title="API keys">
    <p class="muted">A key lets a program of yours act for this account, without its password.</p>
    <div ref="area" class="area stack" tabindex="-1">
      <form class="stack" novalidate @submit.prevent="create">
        <FormField label="Name of the key">
          <input v-model="name" placeholder="Chat bot" autocomplete="off" />
        </FormField>
        <CheckList v-model="scopes" legend="It may" :words="SCOPES" />
        <div class="row"><AppButton type="submit" :is-busy>Create a key</AppButton></div>
      </form>
      <RefusalNote :text="refusal ?? failure" />
      <AppButton v-if="failure" @click="reload">Try again</AppButton>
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
    </div>
  </GlassPanel>
</template>

<style scoped>
.area {
  outline: none;
}
</style>
