<script setup lang="ts">
import { ref } from 'vue';
import type { NewMatch } from '../../../client/index.js';
import { gameTypes } from '../../api/game-types.js';
import { client, guestName, session } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';
import { useSitDown } from '../../composables/use-sit-down.js';
import { useLoaded } from '../../composables/use-loaded.js';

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
    // Two guests at one table cannot share a name.
    const fallback = `Guest ${Math.floor(1000 + Math.random() * 9000)}`;
    const name = session.value === null ? typedName.value.trim() || fallback : undefined;
    const game = await client.value.findMatch({
      type: chosen.value,
      seats: SEATS,
      name,
    } as NewMatch);
    guestName.value = typedName.value.trim();
    await sitDown(game);
  });
</script>

<template>
  <GlassPanel title="Quick match">
    <p class="muted">
      Play whoever asks for the same game. If nobody has, you wait at a new table.
    </p>
    <form class="stack" @submit.prevent="find">
      <div class="row">
        <FormField label="Game">
          <select v-model="chosen">
            <option v-for="{ type, title } in types" :key="type" :value="type">{{ title }}</option>
          </select>
        </FormField>
        <FormField v-if="!session" label="Your name">
          <input v-model="typedName" placeholder="Guest" autocomplete="nickname" />
        </FormField>
      </div>
      <RefusalNote :text="refusal ?? failure" />
      <AppButton type="submit" kind="primary" :is-busy>Find an opponent</AppButton>
    </form>
  </GlassPanel>
</template>
