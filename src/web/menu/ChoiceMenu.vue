<script setup lang="ts">
import { computed, watch } from 'vue';
import type { GameType } from '../../client/index.js';
import AppButton from '../components/AppButton.vue';
import FormField from '../components/FormField.vue';
import RefusalNote from '../components/RefusalNote.vue';
import SegmentedChoice from '../components/SegmentedChoice.vue';
import { labelOf } from '../label-of.js';
import { COMPANIES, levelsOf, strengthsOf, takesOption } from './choices.js';
import OptionFields from './OptionFields.vue';
import { defaultNameAt } from './seat-plans.js';
import SeatChoice from './SeatChoice.vue';
import { useNewGame } from './use-new-game.js';

const { described, challenged } = defineProps<{ described: GameType; challenged?: string }>();

const PLACES = [
  { value: 'first', text: 'You' },
  { value: 'last', text: 'Your opponent' },
] as const;

const SWITCHES = [
  { name: 'isListed', text: 'Let anybody join from the lobby' },
  { name: 'isPrivate', text: 'Private: only its players can see it' },
  { name: 'wallet', text: 'Buy in from my wallet' },
  { name: 'rated', text: 'Rated, with a clock and no hints' },
  { name: 'hints', text: 'Allow hints' },
  { name: 'takebacks', text: 'Allow takebacks' },
] as const;

const { form, isAsAccount, defaultOwnName, applies, has, isBusy, refusal, start } = useNewGame(
  described,
  challenged,
);
const { min, max } = described.seats;

// One can play the dealer alone, but friends take a second seat.
const fewestSeats = computed(() => (form.company === 'computer' ? min : Math.max(min, 2)));
const seatCounts = computed(() =>
  Array.from({ length: max - fewestSeats.value + 1 }, (_, index) => fewestSeats.value + index),
);
watch(fewestSeats, (fewest) => (form.seats = Math.max(form.seats, fewest)));

const levels = levelsOf(described).map((value) => ({ value, text: labelOf(value) }));
const strengths = strengthsOf(described);
const plans = computed(() => form.plans.slice(0, form.seats - 1));
const startWord = computed(() => {
  if (has('online')) return 'Get a link';
  return has('account') ? 'Challenge' : 'Play';
});
</script>

<template>
  <form class="stack" novalidate @submit.prevent="start">
    <SegmentedChoice v-if="max > 1" v-model="form.company" label="Play with" :choices="COMPANIES" />
    <SegmentedChoice
      v-if="form.company === 'computer' && form.seats > 1 && levels.length > 0"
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
      <FormField v-if="!isAsAccount" :label="form.company === 'screen' ? 'Name 1' : 'Your name'">
        <input v-model="form.ownName" :placeholder="defaultOwnName" autocomplete="off" />
      </FormField>
      <template v-if="form.company === 'screen'">
        <FormField v-for="(plan, index) in plans" :key="index" :label="`Name ${index + 2}`">
          <input v-model="plan.name" :placeholder="defaultNameAt(index + 1)" autocomplete="off" />
        </FormField>
      </template>
      <div v-else-if="form.company === 'seats'" class="seats">
        <SeatChoice
          v-for="(plan, index) in plans"
          :key="index"
          v-model:who="plan.who"
          v-model:name="plan.name"
          :described
          :seat="index + 1"
        />
      </div>
      <FormField v-if="strengths.length > 0 && has('bot:expert')" label="Expert's strength">
        <select v-model="form.elo">
          <option v-for="{ value, text } in strengths" :key="text" :value>{{ text }}</option>
        </select>
      </FormField>
      <OptionFields :model-value="form" :described />
    </div>
    <div class="row switches">
      <label v-if="takesOption(described, 'dice')" class="row">
        <input v-model="form.hasRealDice" type="checkbox" />Type in real dice
      </label>
      <template v-for="{ name, text } in SWITCHES" :key="name">
        <label v-if="applies[name]" class="row">
          <input v-model="form[name]" type="checkbox" />{{ text }}
        </label>
      </template>
    </div>
    <div class="stack start">
      <RefusalNote :text="refusal" />
      <AppButton type="submit" kind="primary" :is-busy>{{ startWord }}</AppButton>
    </div>
  </form>
</template>

<style scoped>
/* A card table's menu is longer than a phone. */
.start {
  position: sticky;
  bottom: 8px;
  border-radius: 22px;
  background: var(--solid);
}

.seats {
  display: grid;
  flex-basis: 100%;
  gap: 8px;
}

.switches {
  gap: 14px 20px;
}

.switches:not(:has(label)) {
  display: none;
}
</style>
