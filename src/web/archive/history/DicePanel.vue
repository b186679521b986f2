<script setup lang="ts">
import { ref } from 'vue';
import type { QueryOf } from '../../../client/index.js';
import AppButton from '../../components/AppButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import DiceCounts from './DiceCounts.vue';

defineProps<{ query: QueryOf<'listGames'> }>();

// The server reads every roll for this, so it is asked only for somebody who wants to know.
const isShown = ref(false);
</script>

<template>
  <GlassPanel title="The dice">
    <p class="muted">
      How the server's dice fell in public games, against the odds. Of the filters, only the player
      and the dates apply.
    </p>
    <AppButton @click="isShown = !isShown">{{
      isShown ? 'Hide the chart' : 'Count the dice'
    }}</AppButton>
    <DiceCounts
      v-if="isShown"
      :key="[query.player, query.from, query.to].join()"
      :player="query.player"
      :from="query.from"
      :to="query.to"
    />
  </GlassPanel>
</template>
