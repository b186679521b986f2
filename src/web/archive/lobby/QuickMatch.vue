<script setup lang="ts">
import { ref } from 'vue';
import type { NewMatch } from '../../../client/index.js';
import { gameType, gameTypes } from '../../api/game-types.js';
import { seeker } from '../../api/seeker.js';
import { client, guestName, session } from '../../api/session.js';
import SignInTo from '../../club/SignInTo.vue';
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';
import { useSitDown } from '../../composables/use-sit-down.js';
import { useLoaded } from '../../composables/use-loaded.js';
import { pageOptionsOf } from '../../menu/choices.js';

const SEATS = 2;

const sitDown = useSitDown();
const { isBusy, refusal, run } = useAction();
const { data: types, failure } = useLoaded(async () =>
  (await gameTypes()).filter(({ seats }) => seats.min <= SEATS && SEATS <= seats.max),
);
const chosen = ref('chess');
const typedName = ref(guestName.value);

const find = (): Promise<boolean> =>
  run(async () => {
    const described = await gameType(chosen.value);
    const game = await client.value.findMatch({
      type: described.type,
      seats: SEATS,
      options: pageOptionsOf(described),
      name: session.value === null ? typedName.value.trim() || seeker.value.name : undefined,
      ticket: seeker.value.ticket,
    } as NewMatch);
    seeker.value = { ...seeker.value, gameId: game.id };
    guestName.value = typedName.value.trim();
    await sitDown(game);
  });
</script>

<template>
  <GlassPanel title="Quick match">
    <p class="muted">
      Play whoever asks for the same game, unrated and with no clock. If nobody is there, you wait
      at a new table.
    </p>
    <SignInTo what="find an opponent">
      <form class="stack" @submit.prevent="find">
        <div class="row">
          <FormField label="Game">
            <select v-model="chosen">
              <option v-for="{ type, title } in types" :key="type" :value="type">
                {{ title }}
              </option>
            </select>
          </FormField>
          <FormField v-if="!session" label="Your name">
            <input v-model="typedName" :placeholder="seeker.name" autocomplete="nickname" />
          </FormField>
        </div>
        <RefusalNote :text="refusal ?? failure" />
        <AppButton type="submit" kind="primary" :is-busy>Find an opponent</AppButton>
      </form>
    </SignInTo>
  </GlassPanel>
</template>
