<script setup lang="ts">
// A challenge comes from a player's page, where no game has been chosen yet.
import { computed } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { knownTypes } from '../api/game-types.js';
import FormField from '../components/FormField.vue';

const { type } = defineProps<{ type: string }>();

const route = useRoute();
const router = useRouter();
const types = computed(() => knownTypes.value?.filter(({ seats }) => seats.max > 1));
const chosen = computed({
  get: () => type,
  set: (other) => void router.replace({ path: `/${other}`, query: route.query }),
});
</script>

<template>
  <div class="row">
    <FormField label="Game">
      <select v-model="chosen">
        <option v-for="{ type: value, title } in types" :key="value" :value>{{ title }}</option>
      </select>
    </FormField>
  </div>
</template>
