<script setup lang="ts">
import type { Pairing, Tournament } from '../../client/index.js';
import EntrantName from './EntrantName.vue';
import { byeWords, hasResult, scoreWords } from './words.js';

defineProps<{ tournament: Tournament; pairing: Pairing }>();
</script>

<template>
  <div class="line">
    <span class="muted board"
      ><span class="for-screen-readers">Board </span>{{ pairing.board }}</span
    >
    <EntrantName v-if="pairing.players[0]" class="first" :player="pairing.players[0]" />
    <template v-if="pairing.players[1]">
      <strong v-if="hasResult(pairing)" class="score">{{ scoreWords(pairing.scores) }}</strong>
      <span v-else class="score muted">v</span>
      <EntrantName :player="pairing.players[1]" />
    </template>
    <span v-else class="bye muted">{{ byeWords(tournament) }}</span>
  </div>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: 1.4em minmax(0, 1fr) auto minmax(0, 1fr);
  align-items: center;
  gap: 0.4em;
}

.board {
  position: relative;
  white-space: nowrap;
}

.first {
  text-align: right;
}

.score,
.bye {
  min-width: 2.6em;
  text-align: center;
  white-space: nowrap;
}

strong {
  color: var(--accent);
}
</style>
