<script setup lang="ts">
import { ref } from 'vue';
import { client } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';

defineProps<{ name: string }>();

const BLANK = { currentPassword: '', password: '' };

const form = ref({ ...BLANK });
const isChanged = ref(false);
const { isBusy, refusal, run } = useAction();

const submit = (): Promise<boolean> =>
  run(async () => {
    isChanged.value = false;
    await client.value.updateMe(form.value);
    form.value = { ...BLANK };
    isChanged.value = true;
  });
</script>

<template>
  <GlassPanel title="Password">
    <form class="stack" novalidate @submit.prevent="submit">
      <!-- Tells a password manager whose password this is. -->
      <input :value="name" autocomplete="username" hidden readonly />
      <FormField label="Current password">
        <input v-model="form.currentPassword" type="password" autocomplete="current-password" />
      </FormField>
      <FormField label="New password">
        <input v-model="form.password" type="password" autocomplete="new-password" />
      </FormField>
      <RefusalNote :text="refusal" />
      <div class="row">
        <AppButton type="submit" :is-busy>Change the password</AppButton>
        <small role="status">{{
          isChanged ? 'Changed. You are signed out everywhere else.' : ''
        }}</small>
      </div>
    </form>
  </GlassPanel>
</template>
