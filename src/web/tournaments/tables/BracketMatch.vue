<script setup lang="ts">
import type { Pairing } from '../../../client/index.js';
import EntrantName from '../EntrantName.vue';
import { hasResult, pointsWords } from '../words.js';

const { pairing } = defineProps<{ pairing?: Pairing }>();

const hasWon = (side: number): boolean =>
  pairing !== undefined && pairing.winner === pairing.entrants[side];
</script>

<template>
  <div class="match">
    <p v-for="side in [0, 1]" :key="side" :class="{ won: hasWon(side) }">
      <template v-if="pairing?.players[side]">
        <EntrantName :player="pairing.players[side]" />
        <span v-if="hasWon(side)" class="for-screen-readers">wins</span>
        <span v-if="hasResult(pairing)">{{ pointsWords(pairing.scores[side] ?? 0) }}</span>
      </template>
      <span v-else class="muted">{{ pairing ? 'Bye' : '…' }}</span>
    </p>
  </div>
</template>

<style scoped>
.match {
  border: 1px solid var(--edge);
  border-radius: var(--radius-small);
  background: var(--well);
  font-size: 0.9rem;
}

p {
  display: flex;
  justify-content: space-between;
  gap: 8px;
  padding: 4px 10px;
}

p + p {
  border-top: 1px solid var(--edge);
}

.won {
  color: var(--accent);
  font-weight: 700;
}
</style>
