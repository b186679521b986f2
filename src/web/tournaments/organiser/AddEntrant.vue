<script setup lang="ts">
// A name where the games are on real boards, and else a bot.
import { computed, ref, watchEffect } from 'vue';
import type { BodyOf, Tournament } from '../../../client/index.js';
import { knownTypes } from '../../api/game-types.js';
import { client } from '../../api/session.js';
import { organiserRefOf } from '../../api/tournaments.js';
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';
import { botChoicesOf } from '../../menu/seat-plans.js';

const { tournament } = defineProps<{ tournament: Tournament }>();

const bots = computed(() => {
  const described = knownTypes.value?.find(({ type }) => type === tournament.type);
  return described ? botChoicesOf(described) : [];
});
const level = ref<string>();
watchEffect(() => (level.value ??= bots.value[0]?.value));
const name = ref('');
const { isBusy, refusal, run } = useAction();

const add = (): Promise<boolean> =>
  run(async () => {
    const sent = name.value;
    const entry = tournament.overTheBoard ? { name: sent } : { bot: level.value };
    await client.value.tournaments.join(
      organiserRefOf(tournament.id),
      entry as BodyOf<'joinTournament'>,
    );
    if (name.value === sent) name.value = '';
  });
</script>

<template>
  <form
    v-if="tournament.overTheBoard || bots.length > 0"
    class="row"
    novalidate
    @submit.prevent="add"
  >
    <FormField v-if="tournament.overTheBoard" label="Add a name">
      <input v-model="name" autocomplete="off" />
    </FormField>
    <FormField v-else label="Add a bot">
      <select v-model="level">
        <option v-for="{ value, text } in bots" :key="value" :value>{{ text }}</option>
      </select>
    </FormField>
    <AppButton type="submit" :is-busy>Add</AppButton>
  </form>
  <RefusalNote :text="refusal" />
</template>

<style scoped>
form {
  align-items: end;
}
</style>
