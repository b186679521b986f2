<script setup lang="ts">
import { client } from '../api/session.js';
import ConfirmedButton from '../components/ConfirmedButton.vue';

const { gameId, number, after } = defineProps<{
  gameId: string;
  number: number;
  after: () => Promise<void>;
}>();

const remove = (): Promise<void> => client.value.admin.chat.remove(gameId, number).then(after);
</script>

<template>
  <ConfirmedButton word="Remove the line" warning="Its text is erased for good." :act="remove" />
</template>
