<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue';
import { anonymous, session } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import SegmentedChoice from '../../components/SegmentedChoice.vue';
import { useAction } from '../../composables/use-action.js';

const WAYS = [
  { value: 'signIn', text: 'I have one' },
  { value: 'signUp', text: 'I am new' },
] as const;

const way = ref<(typeof WAYS)[number]['value']>('signIn');
const isNew = computed(() => way.value === 'signUp');
const form = reactive({ name: '', password: '' });

const { isBusy, refusal, run } = useAction();
watch(way, () => (refusal.value = null));

const submit = (): Promise<boolean> =>
  run(async () => (session.value = await anonymous[way.value](form)));
</script>

<template>
  <GlassPanel class="narrow">
    <h1>{{ isNew ? 'Sign up' : 'Sign in' }}</h1>
    <p class="muted">
      Every game can be played as a guest. An account keeps your name, avatar, ratings and chips.
    </p>
    <form class="stack" novalidate @submit.prevent="submit">
      <SegmentedChoice v-model="way" label="Account" :choices="WAYS" />
      <FormField label="Name">
        <input v-model="form.name" autocomplete="username" spellcheck="false" />
      </FormField>
      <FormField label="Password">
        <input
          v-model="form.password"
          type="password"
          :autocomplete="isNew ? 'new-password' : 'current-password'"
        />
      </FormField>
      <small v-if="isNew" class="muted">
        Use 8 characters or more. There is no email: only whoever runs this server can reset a lost
        password.
      </small>
      <RefusalNote :text="refusal" />
      <AppButton type="submit" kind="primary" :is-busy>{{
        isNew ? 'Sign up' : 'Sign in'
      }}</AppButton>
    </form>
  </GlassPanel>
</template>

<style scoped>
.narrow {
  max-width: 440px;
  margin-inline: auto;
}
</style>
