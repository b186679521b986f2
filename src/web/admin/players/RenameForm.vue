<script setup lang="ts">
import { ref } from 'vue';
import type { AdminPlayer } from '../../../client/index.js';
import { client } from '../../api/session.js';
import ConfirmedButton from '../../components/ConfirmedButton.vue';
import FormField from '../../components/FormField.vue';
import FieldWithAct from './FieldWithAct.vue';

const { player } = defineProps<{ player: AdminPlayer }>();
const emit = defineEmits<{ changed: [player: AdminPlayer] }>();

const name = ref('');

async function rename(): Promise<void> {
  emit('changed', await client.value.admin.players.update(player.id, { name: name.value }));
  name.value = '';
}
</script>

<template>
  <FieldWithAct>
    <FormField label="New name"><input v-model="name" autocomplete="off" /></FormField>
    <ConfirmedButton
      word="Rename"
      warning="The old name is replaced in past games too, and is not kept."
      :act="rename"
    />
  </FieldWithAct>
</template>
