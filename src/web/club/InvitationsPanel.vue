<script setup lang="ts">
import { ref } from 'vue';
import type { CreatedInvitation, Invitation } from '../../client/index.js';
import { access } from '../api/access.js';
import { SERVER_URL } from '../api/root.js';
import { client } from '../api/session.js';
import FormField from '../components/FormField.vue';
import MomentText from '../components/MomentText.vue';
import DeletableItem from '../people/back-end/DeletableItem.vue';
import OwnedPanel from '../people/back-end/OwnedPanel.vue';
import ShownOnce from '../people/back-end/ShownOnce.vue';
import { useOwned } from '../people/back-end/use-owned.js';

const about = {
  open: 'Anybody can sign up here, so an invitation is of use only once SIGN_UPS is set to invite.',
  invite: "Whoever has an invitation's link, or the code at its end, can sign up.",
  closed:
    'Nobody can sign up here, so an invitation is of use only once SIGN_UPS is set to invite.',
}[access.signUps];

// An empty number field holds empty text.
const uses = ref<number | ''>(1);
const days = ref<number | ''>('');
const given = (typed: number | ''): number | undefined => (typed === '' ? undefined : typed);

const { items, fresh, add, forget, ...progress } = useOwned<Invitation, CreatedInvitation>(() =>
  client.value.admin.invitations.list(),
);

const create = (): Promise<boolean> =>
  add(() =>
    client.value.admin.invitations.create({ uses: given(uses.value), days: given(days.value) }),
  );
</script>

<template>
  <OwnedPanel title="Invitations" :about add-text="Create an invitation" :progress @add="create">
    <template #fields>
      <div class="row">
        <FormField label="People"
          ><input v-model="uses" type="number" inputmode="numeric"
        /></FormField>
        <FormField label="Days it lasts">
          <input v-model="days" type="number" inputmode="numeric" placeholder="No end" />
        </FormField>
      </div>
    </template>
    <ShownOnce
      v-if="fresh"
      :key="fresh.id"
      label="The link to sign up by"
      :secret="`${SERVER_URL}/account?invitation=${fresh.code}`"
      @done="fresh = undefined"
    />
    <DeletableItem
      v-for="invitation in items"
      :key="invitation.id"
      :name="`${invitation.usesLeft} of ${invitation.uses} left`"
      warning="Its link stops working. The accounts that it made stay."
      :remove="() => client.admin.invitations.delete(invitation.id)"
      @deleted="forget(invitation.id)"
    >
      <template #about>
        created <MomentText :at="invitation.createdAt" />
        <template v-if="invitation.expiresAt">
          · ends <MomentText :at="invitation.expiresAt"
        /></template>
      </template>
    </DeletableItem>
  </OwnedPanel>
</template>
