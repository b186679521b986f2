<script setup lang="ts">
import type { Game, GameType } from '../../client/index.js';
import GlassPanel from '../components/GlassPanel.vue';
import NotificationSwitch from '../my-games/NotificationSwitch.vue';
import ShareLink from './ShareLink.vue';

defineProps<{
  game: Game;
  described: GameType;
  /** Whether this screen plays against people elsewhere. */
  playsApart: boolean;
}>();
</script>

<template>
  <GlassPanel>
    <p v-if="game.unratedReason" class="muted">Not rated. {{ game.unratedReason }}</p>
    <details>
      <summary>How to play</summary>
      <p class="muted">{{ described.rules }}</p>
    </details>
    <details v-if="game.type === 'dice' && !game.practice">
      <summary>Fair dice</summary>
      <p class="muted">
        Note this commitment. Once the game is over, its replay checks every roll against it.
      </p>
      <code>{{ game.fairness.commitment }}</code>
    </details>
    <ShareLink
      v-if="game.status !== 'waiting' && game.visibility !== 'private'"
      label="A link for watchers"
    />
    <NotificationSwitch v-if="playsApart" />
  </GlassPanel>
</template>

<style scoped>
code {
  word-break: break-all;
}

summary {
  font-weight: 700;
  cursor: pointer;
}

details p {
  margin-top: 8px;
  white-space: pre-line;
}
</style>
