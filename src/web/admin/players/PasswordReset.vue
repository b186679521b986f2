<script setup lang="ts">
import { ref } from 'vue';
import { client } from '../../api/session.js';
import ConfirmedButton from '../../components/ConfirmedButton.vue';
import ShownOnce from '../../people/back-end/ShownOnce.vue';

const { id } = defineProps<{ id: string }>();
const emit = defineEmits<{ reset: [] }>();

const password = ref<string>();

async function reset(): Promise<void> {
  password.value = await client.value.admin.players.resetPassword(id);
  emit('reset');
}
</script>

<template>
  <ShownOnce
    v-if="password"
    label="The new password"
    :secret="password"
    @done="password = undefined"
  />
  <ConfirmedButton
    v-else
    word="Reset the password"
    warning="The account's password, sessions, keys and webhooks stop working."
    :act="reset"
  />
</template>
