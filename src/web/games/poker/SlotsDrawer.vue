<script setup lang="ts">
// A slot machine that covers the felt, and says when the table wants its player back.
import { computed, defineAsyncComponent, ref } from 'vue';
import { mayStart } from '../../club/needs-sign-in.js';
import AppButton from '../../components/AppButton.vue';
import type { PokerGame } from './table.js';

const SlotsAtHand = defineAsyncComponent(() => import('../slots/SlotsAtHand.vue'));

const { game } = defineProps<{ game: PokerGame }>();

const isOpen = ref(false);
const isDue = computed(() => (game.you?.legal.length ?? 0) > 0);
const news = computed(() => {
  if (game.state.paused) return 'The hand is over';
  return isDue.value ? 'Your turn at the table' : 'Others are playing';
});
</script>

<template>
  <div v-if="mayStart" :class="{ drawer: isOpen, due: isDue }">
    <div class="bar">
      <strong v-if="isOpen" aria-live="assertive">{{ news }}</strong>
      <AppButton
        :kind="isOpen && isDue ? 'primary' : 'quiet'"
        :aria-expanded="isOpen"
        @click="isOpen = !isOpen"
        >{{ isOpen ? 'Back to the table' : 'Slots' }}</AppButton
      >
    </div>
    <div v-if="isOpen" class="machine"><SlotsAtHand /></div>
  </div>
</template>

<style scoped>
.drawer {
  position: absolute;
  inset: 0;
  display: grid;
  align-items: center;
  padding: 8px 12px 60px;
  border: 2px solid var(--edge);
  border-radius: 1.8em;
  background: var(--solid);
}

.bar {
  position: absolute;
  right: 10px;
  bottom: 10px;
  display: flex;
  align-items: center;
  gap: 12px;
}

.drawer .bar {
  left: 10px;
  justify-content: center;
  font-size: 0.875rem;
}

.due {
  border-color: var(--accent);
}

.due strong {
  color: var(--accent);
}

.machine {
  max-height: calc(100cqh - 72px);
  overflow-y: auto;
}
</style>
