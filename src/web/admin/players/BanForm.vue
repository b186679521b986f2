<script setup lang="ts">
import { ref } from 'vue';
import type { AdminPlayer } from '../../../client/index.js';
import { client } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import ConfirmedButton from '../../components/ConfirmedButton.vue';
import FormField from '../../components/FormField.vue';
import MomentText from '../../components/MomentText.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';
import FieldWithAct from './FieldWithAct.vue';

const { player } = defineProps<{ player: AdminPlayer }>();
const emit = defineEmits<{ changed: [player: AdminPlayer] }>();

const reason = ref('');
const { isBusy, refusal, run } = useAction();

async function setBanned(banned: boolean): Promise<void> {
  const body = { banned, reason: reason.value.trim() || undefined };
  emit('changed', await client.value.admin.players.update(player.id, body));
  reason.value = '';
}
</script>

<template>
  <div v-if="player.bannedAt" class="row">
    <p>
      Banned <MomentText :at="player.bannedAt" /><template v-if="player.banReason"
        >: <bdi>{{ player.banReason }}</bdi></template
      >
    </p>
    <AppButton :is-busy @click="run(() => setBanned(false))">Unban</AppButton>
    <RefusalNote :text="refusal" />
  </div>
  <FieldWithAct v-else>
    <FormField label="Reason for a ban, which they are told">
      <input v-model="reason" autocomplete="off" placeholder="Optional" />
    </FormField>
    <ConfirmedButton
      word="Ban"
      warning="Their sessions, keys and seats end at once. Unbanning does not bring those back."
      :act="() => setBanned(true)"
    />
  </FieldWithAct>
</template>
