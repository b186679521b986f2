<script setup lang="ts">
import { computed } from 'vue';
import { gameTypes } from '../../api/game-types.js';
import SignInTo from '../../club/SignInTo.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useLoaded } from '../../composables/use-loaded.js';
import { useTitle } from '../../composables/use-title.js';
import TournamentForm from './TournamentForm.vue';

const { data, failure } = useLoaded(gameTypes);
const types = computed(() => data.value?.filter(({ seats }) => seats.min <= 2 && seats.max >= 2));
const usual = computed(() => types.value?.find(({ type }) => type === 'chess') ?? types.value?.[0]);

useTitle(() => 'New tournament');
</script>

<template>
  <div class="page stack">
    <h1>New tournament</h1>
    <RefusalNote :text="failure" />
    <GlassPanel v-if="types && usual">
      <SignInTo what="organise one">
        <TournamentForm :types :usual />
      </SignInTo>
    </GlassPanel>
  </div>
</template>

<style scoped>
.page {
  max-width: 680px;
}
</style>
