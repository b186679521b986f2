<script setup lang="ts">
import type { Player } from '../../../client/index.js';
import { ADMIN_PATH } from '../../admin/routes.js';
import { collect } from '../../api/game-types.js';
import { client, loadProfile, session } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';
import { useLoaded } from '../../composables/use-loaded.js';
import BackEndPanels from '../back-end/BackEndPanels.vue';
import PlayerHeading from '../PlayerHeading.vue';
import AvatarEditor from './AvatarEditor.vue';
import BlockedPanel from './BlockedPanel.vue';
import DeleteAccount from './DeleteAccount.vue';
import DownloadData from './DownloadData.vue';
import PasswordForm from './PasswordForm.vue';
import ProgramSwitch from './ProgramSwitch.vue';
import WalletPanel from './WalletPanel.vue';

defineProps<{ player: Player }>();

const { data, failure, reload } = useLoaded(async () => {
  const [profile, styles] = await Promise.all([
    loadProfile(),
    collect(client.value.avatarStyles()),
  ]);
  return { profile, styles };
});

const { isBusy, refusal, run } = useAction();

async function signOut(): Promise<void> {
  if (await run(() => client.value.signOut())) session.value = null;
}
</script>

<template>
  <div class="stack">
    <PlayerHeading :player note="Your account">
      <AppButton :to="`/players/${player.id}`">Your record</AppButton>
      <AppButton v-if="data?.profile.admin" :to="ADMIN_PATH">Admin</AppButton>
      <AppButton kind="quiet" :is-busy @click="signOut">Sign out</AppButton>
    </PlayerHeading>
    <RefusalNote :text="refusal ?? failure" />
    <AppButton v-if="failure" @click="reload">Try again</AppButton>
    <template v-if="data">
      <AvatarEditor :player-id="player.id" :saved="data.profile.avatar" :styles="data.styles" />
      <div class="columns">
        <div class="stack">
          <WalletPanel :profile="data.profile" />
          <BlockedPanel />
        </div>
        <div class="stack">
          <PasswordForm :name="player.name" />
          <ProgramSwitch :saved="data.profile.program === true" />
          <DownloadData />
          <DeleteAccount />
        </div>
      </div>
      <BackEndPanels :is-admin="data.profile.admin === true" />
    </template>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
  gap: var(--gap);
}

.columns > .stack {
  align-content: stretch;
}
</style>
