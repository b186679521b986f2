<script setup lang="ts">
import { computed, inject } from 'vue';
import type { Game } from '../../client/index.js';
import { PRESENCE } from './use-presence.js';

const { game, seat } = defineProps<{ game: Game; seat: number }>();

const table = inject(PRESENCE, null);

/** Undefined where there is nothing to tell. */
const isHere = computed(() => {
  const kind = game.players[seat]?.kind;
  if ((kind !== 'guest' && kind !== 'account') || table?.heldSeats.includes(seat)) return undefined;
  return table?.present.value?.includes(seat);
});
const label = computed(() => (isHere.value ? 'At the table' : 'Away'));
</script>

<template>
  <span
    v-if="isHere !== undefined"
    class="dot"
    :class="{ here: isHere }"
    role="img"
    :aria-label="label"
    :title="label"
  />
</template>

<style scoped>
.dot {
  display: inline-block;
  flex: none;
  width: 9px;
  height: 9px;
  margin-right: 5px;
  border: 1.5px solid var(--muted);
  border-radius: 50%;
}

.here {
  border-color: var(--good);
  background: var(--good);
}
</style>
