<script setup lang="ts">
import { computed } from 'vue';
import type { Machine, SymbolName } from './machine.js';
import ReelSymbol from './ReelSymbol.vue';

const { machine } = defineProps<{ machine: Machine; isSpinning: boolean }>();

const RESTING_STOPS = [0, 4, 9];

/** The stop is second from the top. Each reel has further to run than the one before it. */
function symbolsAround(stop: number, reel: number): SymbolName[] {
  const { strip } = machine;
  return [...strip.slice(stop - 1), ...strip, ...strip].slice(0, 10 + 4 * reel);
}

const reels = computed(() => (machine.lastSpin?.stops ?? RESTING_STOPS).map(symbolsAround));
const label = computed(() => `Reels: ${machine.lastSpin?.symbols.join(', ') ?? 'not spun yet'}`);
</script>

<template>
  <div class="reels" role="img" :aria-label="label">
    <div v-for="(symbols, reel) in reels" :key="reel" class="window">
      <div
        :key="machine.spins"
        class="strip"
        :class="{ spinning: isSpinning }"
        :style="{ animationDuration: `${0.5 + 0.2 * reel}s` }"
      >
        <ReelSymbol v-for="(name, place) in symbols" :key="place" :name />
      </div>
    </div>
  </div>
</template>

<style scoped>
.reels {
  position: relative;
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 6px;
  padding: 10px 16px;
  border: 2px solid var(--accent);
  border-radius: var(--radius);
  background: var(--on-accent);
}

/* Pointers at the line that pays. */
.reels::before,
.reels::after {
  position: absolute;
  top: calc(50% - 8px);
  width: 11px;
  height: 16px;
  background: var(--accent);
  content: '';
}

.reels::before {
  left: 0;
  clip-path: polygon(0 0, 100% 50%, 0 100%);
}

.reels::after {
  right: 0;
  clip-path: polygon(100% 0, 0 50%, 100% 100%);
}

.window {
  position: relative;
  aspect-ratio: 1 / 1.6;
  overflow: hidden;
  border-radius: var(--radius-small);
  background: var(--text);
}

.window::after {
  position: absolute;
  inset: 0;
  background: linear-gradient(#221a45b0, transparent 30% 70%, #221a45b0);
  content: '';
}

/* A symbol is as high as 80% of the window's width, so this centres the second. */
.strip {
  position: absolute;
  inset: 0 10% auto;
  display: grid;
  margin-top: -40%;
}

.spinning {
  animation: spin cubic-bezier(0.2, 0.6, 0.35, 1.04);
}

@keyframes spin {
  from {
    translate: 0 -70%;
  }
}
</style>
