<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRoute } from 'vue-router';
import type { Game } from '../../client/index.js';
import { fragmentFor, invitationTo } from '../api/private-links.js';
import { keepSeat } from '../api/seats.js';
import { seeker } from '../api/seeker.js';
import { client, guestName, session } from '../api/session.js';
import { mayStart } from '../club/needs-sign-in.js';
import AppButton from '../components/AppButton.vue';
import ConfirmedButton from '../components/ConfirmedButton.vue';
import FormField from '../components/FormField.vue';
import RefusalNote from '../components/RefusalNote.vue';
import SeatRow from '../components/SeatRow.vue';
import TermList from '../components/TermList.vue';
import { useAction } from '../composables/use-action.js';
import { termsOf } from '../game-terms.js';
import { signInLink } from '../sign-in-link.js';
import { listed } from './results.js';
import ShareLink from './ShareLink.vue';

const { game } = defineProps<{ game: Game; isSeated: boolean }>();
const emit = defineEmits<{ joined: [] }>();

const route = useRoute();
const name = ref(guestName.value);
const { isBusy, refusal, run } = useAction();

const challenged = computed(() => game.players.filter(({ kind }) => kind === 'reserved'));
const awaited = computed(() => listed(challenged.value.map((player) => player.name ?? '')));
const keptSeat = computed(
  () => challenged.value.find(({ id }) => session.value && id === session.value.player.id)?.seat,
);
const hasOpenSeat = computed(() => game.players.some(({ kind }) => kind === 'open'));
const lacksInvitation = computed(() => game.visibility === 'private' && !invitationTo(game.id));
const isForAccounts = computed(
  () => !mayStart.value || game.rated || ('wallet' in game && game.wallet),
);

const join = (): Promise<boolean> =>
  run(async () => {
    const arrival = session.value ? { seat: keptSeat.value } : { name: name.value };
    keepSeat(await client.value.join({ id: game.id, invitation: invitationTo(game.id) }, arrival));
    guestName.value = name.value.trim();
    emit('joined');
  });

const decline = (): Promise<Game> => client.value.decline(game.id);
</script>

<template>
  <SeatRow :game />
  <TermList :terms="termsOf(game)" />
  <p v-if="game.players.some(({ reserved }) => reserved)" class="muted">
    This is a rematch. The empty seats are kept for those who played before.
  </p>
  <template v-else-if="isSeated">
    <p v-if="awaited">
      Waiting for <bdi>{{ awaited }}</bdi> to accept.
    </p>
    <p v-if="game.id === seeker.gameId">
      Keep this page open. The next to ask for this game sits down here, but only while you are
      present.
    </p>
    <p v-else-if="hasOpenSeat && lacksInvitation" class="muted">
      The link to this private game is in the browser where it was made.
    </p>
    <ShareLink
      v-else
      :fragment="fragmentFor(game.id)"
      :label="
        hasOpenSeat
          ? 'Send this link to invite a friend'
          : 'They see it in My games, or by this link'
      "
    />
  </template>
  <div v-else-if="keptSeat !== undefined" class="row">
    <p class="lead">
      {{
        game.tournamentId
          ? 'You were entered in a tournament, and this is your game.'
          : 'You are challenged to this game.'
      }}
    </p>
    <AppButton kind="primary" :is-busy @click="join">Accept</AppButton>
    <ConfirmedButton
      v-if="game.tournamentId"
      word="Decline"
      kind="plain"
      warning="You lose this game, and are withdrawn from the tournament."
      :act="decline"
    />
    <AppButton v-else :is-busy @click="run(decline)">Decline</AppButton>
  </div>
  <form v-else class="stack" @submit.prevent="join">
    <p v-if="awaited">
      {{ challenged.length === 1 ? 'A seat is' : 'Seats are' }} kept for <bdi>{{ awaited }}</bdi>.
    </p>
    <p v-if="lacksInvitation" class="muted">This game is private. Joining it takes its link.</p>
    <template v-else-if="hasOpenSeat && (session || !isForAccounts)">
      <FormField v-if="!session" label="Your name">
        <input v-model="name" autocomplete="off" />
      </FormField>
      <AppButton type="submit" kind="primary" :is-busy>Take a seat</AppButton>
      <RouterLink v-if="!session" :to="signInLink(route)">Or play with your account</RouterLink>
    </template>
    <AppButton v-else-if="!session" kind="primary" :to="signInLink(route)">
      Sign in to take {{ hasOpenSeat ? 'a' : 'your' }} seat
    </AppButton>
  </form>
  <RefusalNote :text="refusal" />
</template>

<style scoped>
.lead {
  flex-basis: 100%;
}
</style>
