<script setup lang="ts">
// For links that know a game's id alone, as the ledger's do.
import { watch } from 'vue';
import { useRouter } from 'vue-router';
import { rowOf } from '../archive/game-row.js';
import AppButton from '../components/AppButton.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useLoaded } from '../composables/use-loaded.js';
import NotFoundPage from '../pages/NotFoundPage.vue';
import { ownViewOf } from '../sitting/own-view.js';

const { id } = defineProps<{ id: string }>();

const router = useRouter();
const { data: game, failure, isMissing, reload } = useLoaded(() => ownViewOf(id));
watch(game, (found) => found && router.replace(rowOf(found).path));
</script>

<template>
  <NotFoundPage v-if="isMissing" thing="game" />
  <div v-else-if="failure" class="stack">
    <RefusalNote :text="failure" />
    <AppButton @click="reload">Try again</AppButton>
  </div>
</template>
