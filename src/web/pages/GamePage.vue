<script setup lang="ts">
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import { findGameType } from '../api/game-types.js';
import SignInTo from '../club/SignInTo.vue';
import GlassPanel from '../components/GlassPanel.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useLoaded } from '../composables/use-loaded.js';
import { useTitle } from '../composables/use-title.js';
import { pictureOf, titleOf } from '../games/registry.js';
import ChallengedGame from '../menu/ChallengedGame.vue';
import ChoiceMenu from '../menu/ChoiceMenu.vue';
import NotFoundPage from './NotFoundPage.vue';

const { type } = defineProps<{ type: string }>();

const route = useRoute();
const challenged = computed(() =>
  typeof route.query.challenge === 'string' ? route.query.challenge : undefined,
);

const { data: described, failure } = useLoaded(() => findGameType(type));
useTitle(() => titleOf(type));
</script>

<template>
  <NotFoundPage v-if="described === null" />
  <div v-else class="page stack">
    <h1>{{ titleOf(type) }}</h1>
    <RefusalNote :text="failure" />
    <div v-if="described" class="columns">
      <GlassPanel>
        <ChallengedGame v-if="challenged" :type />
        <SignInTo what="play">
          <ChoiceMenu :key="`${described.type} ${challenged}`" :described :challenged />
        </SignInTo>
      </GlassPanel>
      <GlassPanel>
        <img :src="pictureOf(type)" alt="" width="240" height="160" />
        <h2>How to play</h2>
        <p class="muted rules">{{ described.rules }}</p>
      </GlassPanel>
    </div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  align-items: start;
  gap: var(--gap);
}

.rules {
  white-space: pre-line;
}

img {
  width: 100%;
  height: auto;
  border-radius: var(--radius-small);
  background: var(--well);
}

@media (min-width: 820px) {
  .columns {
    grid-template-columns: 3fr 2fr;
  }
}
</style>
