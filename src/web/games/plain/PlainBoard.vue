<script setup lang="ts">
import type { Game } from '../../../client/index.js';
import RefusalNote from '../../components/RefusalNote.vue';
import type { Controls, Move } from '../board.js';
import MoveButtons from '../cards/MoveButtons.vue';
import { labelOf, moveText, valueText } from './words.js';

defineProps<{ game: Game; controls: Controls | null; isReplay?: boolean }>();
</script>

<template>
  <dl>
    <template v-for="(value, key) in game.state" :key>
      <dt class="muted">{{ labelOf(String(key)) }}</dt>
      <dd>{{ valueText(value) }}</dd>
    </template>
  </dl>
  <MoveButtons
    v-if="controls"
    :moves="(game.you?.legal ?? []) as Move[]"
    :controls
    :text-of="moveText"
  />
  <RefusalNote :text="controls?.refusal" />
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: fit-content(40%) minmax(0, 1fr);
  gap: 6px var(--gap);
  margin: 0;
  padding: 12px 16px;
  border-radius: var(--radius-small);
  background: var(--well);
  overflow-wrap: anywhere;
}

dd {
  margin: 0;
  font-weight: 700;
}
</style>
