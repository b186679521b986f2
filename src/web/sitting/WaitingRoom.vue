<script setup lang="ts">
import { ref } from 'vue';
import type { Game } from '../../client/index.js';
import { keepSeat } from '../api/seats.js';
import { client, guestName, session } from '../api/session.js';
import AppButton from '../components/AppButton.vue';
import FormField from '../components/FormField.vue';
import RefusalNote from '../components/RefusalNote.vue';
import SeatRow from '../components/SeatRow.vue';
import { useAction } from '../composables/use-action.js';
import ShareLink from './ShareLink.vue';

const { game } = defineProps<{ game: Game; isSeated: boolean }>();
const emit = defineEmits<{ joined: [] }>();

const name = ref(guestName.value);
const { isBusy, refusal, run } = useAction();

const join = (): Promise<boolean> =>
  run(async () => {
    keepSeat(await client.value.join(game.id, session.value ? {} : { name: name.value }));
    guestName.value = name.value.trim();
    emit('joined');
  });
</script>

<template>
  <SeatRow :game />
  <p v-if="game.players.some(({ reserved }) => reserved)" class="muted">
    This is a rematch. The open seats are kept for those who played before.
  </p>
  <ShareLink v-else-if="isSeated" label="Send this link to invite a friend" />
  <form v-else class="stack" @submit.prevent="join">
    <p v-if="'wallet' in game && game.wallet" class="muted">
      The buy-in of {{ game.options.buyIn }} chips comes from your wallet.
    </p>
    <FormField v-if="!session" label="Your name"
      ><input v-model="name" autocomplete="off"
    /></FormField>
    <RefusalNote :text="refusal" />
    <AppButton type="submit" kind="primary" :is-busy>Take a seat</AppButton>
  </form>
</template>
