<script setup lang="ts">
import { anonymous } from '../api/session.js';
import AppButton from '../components/AppButton.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useLoaded } from '../composables/use-loaded.js';
import NotFoundPage from '../pages/NotFoundPage.vue';
import PlayerRecord from './PlayerRecord.vue';

const { id } = defineProps<{ id: string }>();

const { data: stats, failure, isMissing, reload } = useLoaded(() => anonymous.stats(id));
</script>

<template>
  <NotFoundPage v-if="isMissing" thing="player" />
  <PlayerRecord v-else-if="stats" :stats />
  <div v-else-if="failure" class="stack">
    <RefusalNote :text="failure" />
    <AppButton @click="reload">Try again</AppButton>
  </div>
</template>
