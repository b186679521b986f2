<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue';
import { useRoute } from 'vue-router';
import { access, hasGuests, isForMembers } from '../../api/access.js';
import { anonymous, session, wasSessionEnded } from '../../api/session.js';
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

const { invitation: linked } = useRoute().query;
const invitation = ref(typeof linked === 'string' ? linked : '');
const isClosed = access.signUps === 'closed';
const way = ref<(typeof WAYS)[number]['value']>(
  invitation.value && !isClosed ? 'signUp' : 'signIn',
);
const isNew = computed(() => way.value === 'signUp');
const form = reactive({ name: '', password: '' });

const { isBusy, refusal, run } = useAction();
watch(way, () => (refusal.value = null));

const submit = (): Promise<boolean> =>
  run(async () => {
    session.value = await (isNew.value
      ? anonymous.signUp({ ...form, invitation: invitation.value })
      : anonymous.signIn(form));
  });
</script>

<template>
  <GlassPanel class="narrow">
    <h1>{{ isNew ? 'Sign up' : 'Sign in' }}</h1>
    <p class="muted">
      <template v-if="isForMembers">This server is for its members.</template>
      <template v-else-if="hasGuests">Every game can be played as a guest.</template>
      <template v-else>Playing here needs an account.</template>
      An account keeps your name, avatar, ratings and chips.
    </p>
    <p v-if="wasSessionEnded && !isNew" role="status">
      You have been signed out. Sign in again to go on.
    </p>
    <form class="stack" novalidate @submit.prevent="submit">
      <SegmentedChoice v-if="!isClosed" v-model="way" label="Account" :choices="WAYS" />
      <FormField v-if="isNew && access.signUps === 'invite'" label="Invitation code, from an admin">
        <input
          v-model="invitation"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
        />
      </FormField>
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
        Use 8 characters or more. There is no email: only an admin or whoever runs this server can
        reset a lost password.
      </small>
      <RefusalNote :text="refusal" />
      <AppButton type="submit" kind="primary" :is-busy>{{
        isNew ? 'Sign up' : 'Sign in'
      }}</AppButton>
      <small v-if="isClosed" class="muted"
        >There are no sign-ups. Ask whoever runs this server for an account.</small
      >
    </form>
  </GlassPanel>
</template>

<style scoped>
.narrow {
  max-width: 440px;
  margin-inline: auto;
}
</style>
