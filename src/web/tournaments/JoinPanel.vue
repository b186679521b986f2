<script setup lang="ts">
import { ref } from 'vue';
import type { Tournament } from '../../client/index.js';
import { invitationTo } from '../api/private-links.js';
import { client, guestName, session } from '../api/session.js';
import { keepTokens } from '../api/tournaments.js';
import { mayStart } from '../club/needs-sign-in.js';
import AppButton from '../components/AppButton.vue';
import FormField from '../components/FormField.vue';
import GlassPanel from '../components/GlassPanel.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useAction } from '../composables/use-action.js';
import { signInLink } from '../sign-in-link.js';

const { tournament } = defineProps<{ tournament: Tournament }>();

// Most who come after the start want the standings, which the form would push down.
const isFolded = ref(tournament.round > 0);
const name = ref(guestName.value);
const { isBusy, refusal, run } = useAction();

const join = (): Promise<boolean> =>
  run(async () => {
    const { id } = tournament;
    const isGuest = session.value === null;
    const entry = { name: isGuest ? name.value : undefined, invitation: invitationTo(id) };
    const { token } = await client.value.tournaments.join(id, entry);
    // An account's entry goes with its session, so the next person at this browser cannot play it.
    keepTokens(id, { entrantToken: isGuest ? token : undefined });
    guestName.value = name.value.trim();
  });
</script>

<template>
  <AppButton v-if="isFolded" @click="isFolded = false">Join from the next round</AppButton>
  <GlassPanel v-else title="Play in it">
    <p v-if="tournament.round > 0" class="muted">It has begun, so you play from the next round.</p>
    <form
      v-if="session || (mayStart && !tournament.rated)"
      class="stack"
      novalidate
      @submit.prevent="join"
    >
      <p v-if="session">
        You play as <bdi>{{ session.player.name }}</bdi>.
      </p>
      <FormField v-else label="Your name"><input v-model="name" autocomplete="off" /></FormField>
      <RefusalNote :text="refusal" />
      <AppButton type="submit" kind="primary" :is-busy>Join</AppButton>
      <RouterLink v-if="!session" :to="signInLink($route)">Or play with your account</RouterLink>
    </form>
    <AppButton v-else kind="primary" :to="signInLink($route)">Sign in to join</AppButton>
  </GlassPanel>
</template>
