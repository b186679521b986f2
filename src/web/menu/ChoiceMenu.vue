<script setup lang="ts">
import { computed, watch } from 'vue';
import type { GameType } from '../../client/index.js';
import { collect } from '../api/game-types.js';
import { anonymous } from '../api/session.js';
import { capitalised } from '../capitalised.js';
import AppButton from '../components/AppButton.vue';
import FormField from '../components/FormField.vue';
import RefusalNote from '../components/RefusalNote.vue';
import SegmentedChoice from '../components/SegmentedChoice.vue';
import { useLoaded } from '../composables/use-loaded.js';
import { clocksOf, COMPANIES, numberOptionsOf, RATED_CLOCK, takesOption } from './choices.js';
import { defaultName, useNewGame } from './use-new-game.js';

const { described } = defineProps<{ described: GameType }>();

const PLACES = [
  { value: 'first', text: 'You' },
  { value: 'last', text: 'Your opponent' },
] as const;

const { form, isAsAccount, isBusy, refusal, start } = useNewGame(described);
const { min, max } = described.seats;

// One can play the dealer alone, but friends take a second seat.
const fewestSeats = computed(() => (form.company === 'computer' ? min : Math.max(min, 2)));
const seatCounts = computed(() =>
  Array.from({ length: max - fewestSeats.value + 1 }, (_, index) => fewestSeats.value + index),
);
watch(fewestSeats, (fewest) => (form.seats = Math.max(form.seats, fewest)));

watch(
  () => form.rated,
  (isRated) => {
    if (isRated) form.clock ??= RATED_CLOCK;
  },
);

const levels = described.botLevels.map((value) => ({ value, text: capitalised(value) }));
const nameCount = computed(() =>
  form.company === 'screen' ? form.seats : isAsAccount.value ? 0 : 1,
);

const { data: dictionaries } = useLoaded(async () =>
  takesOption(described, 'dictionary') ? collect(anonymous.dictionaries()) : [],
);
watch(dictionaries, (known) => (form.dictionary = known?.[0]?.name));
</script>

<template>
  <form class="stack" novalidate @submit.prevent="start">
    <SegmentedChoice v-if="max > 1" v-model="form.company" label="Play with" :choices="COMPANIES" />
    <SegmentedChoice
      v-if="form.company === 'computer' && form.seats > 1"
      v-model="form.level"
      label="Level"
      :choices="levels"
    />
    <SegmentedChoice
      v-if="max === 2 && form.company !== 'screen'"
      v-model="form.place"
      label="Who begins"
      :choices="PLACES"
    />
    <div class="row">
      <FormField v-if="seatCounts.length > 1" label="Players">
        <select v-model="form.seats">
          <option v-for="count in seatCounts" :key="count" :value="count">{{ count }}</option>
        </select>
      </FormField>
      <FormField
        v-for="number in nameCount"
        :key="number"
        :label="nameCount === 1 ? 'Your name' : `Name ${number}`"
      >
        <input
          v-model="form.names[number - 1]"
          :placeholder="defaultName(number - 1, form.company)"
          autocomplete="off"
        />
      </FormField>
      <FormField v-for="{ name, label } in numberOptionsOf(described)" :key="name" :label>
        <input
          v-model="form.numbers[name]"
          type="number"
          inputmode="numeric"
          :placeholder="name === 'hands' ? 'No limit' : ''"
        />
      </FormField>
      <FormField v-if="dictionaries?.length" label="Dictionary">
        <select v-model="form.dictionary">
          <option v-for="{ name } in dictionaries" :key="name" :value="name">
            {{ capitalised(name) }}
          </option>
          <option value="none">Any word goes</option>
        </select>
      </FormField>
      <FormField v-if="described.takesClock" label="Clock">
        <select v-model="form.clock">
          <option v-for="{ value, text } in clocksOf(described)" :key="text" :value>
            {{ text }}
          </option>
        </select>
      </FormField>
    </div>
    <label v-if="takesOption(described, 'dice')" class="row"
      ><input v-model="form.hasRealDice" type="checkbox" />Type in real dice</label
    >
    <label v-if="form.company === 'online'" class="row"
      ><input v-model="form.isListed" type="checkbox" />Let anybody join from the lobby</label
    >
    <label v-if="isAsAccount && described.takesWallet" class="row"
      ><input v-model="form.wallet" type="checkbox" />Buy in from my wallet</label
    >
    <label v-if="isAsAccount && described.hasRatings" class="row"
      ><input v-model="form.rated" type="checkbox" />Rated, with a clock and no hints</label
    >
    <RefusalNote :text="refusal" />
    <AppButton type="submit" kind="primary" :is-busy>{{
      form.company === 'online' ? 'Get a link' : 'Play'
    }}</AppButton>
  </form>
</template>
