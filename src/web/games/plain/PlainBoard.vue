<script setup lang="ts">
import type { Game } from '../../../client/index.js';
import BoardNote from '../../components/BoardNote.vue';
import type { Controls, Move } from '../board.js';
import MoveButtons from '../cards/MoveButtons.vue';
import { labelOf, moveText, valueText } from './words.js';

defineProps<{ game: Game; controls: Controls | null; isReplay?: boolean }>();
</script>

<template>
  <div class="plain">
    <dl tabindex="0">
      <template v-for="(value, key) in game.state" :key>
        <dt class="muted">{{ labelOf(String(key)) }}</dt>
        <dd>{{ valueText(value) }}</dd>
      </template>
    </dl>
    <MoveButtons
      v-if="controls"
      class="moves"
      :moves="(game.you?.legal ?? []) as Move[]"
      :controls
      :text-of="moveText"
    />
  </div>
  <BoardNote :text="controls?.refusal" />
</template>

<style scoped>
.plain {
  display: flex;
  flex-direction: column;
  gap: 8px;
  height: var(--room-height);
}

/* A game's state and its moves can be of any length, so each scrolls by itself. */
.moves {
  flex: none;
  max-height: 50%;
  padding: 5px;
  overflow-y: auto;
}

dl {
  display: grid;
  flex: 1;
  align-content: start;
  overflow-y: auto;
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
