<script setup lang="ts">
import { cardName } from './words.js';

/** A null card lies face down. Its width is the `--card-width` of wherever it lies. */
defineProps<{ card: string | null; isRaised?: boolean }>();

// Each fills a square of 20.
const SUIT_PATHS: Readonly<Record<string, string>> = {
  c: 'M10 0a4.6 4.6 0 0 0-3.7 7.3A4.6 4.6 0 1 0 9 13.6Q8.8 18 6 20h8q-2.8-2-3-6.4a4.6 4.6 0 1 0 2.7-6.3A4.6 4.6 0 0 0 10 0z',
  d: 'M10 0q3.4 5.6 8 10-4.6 4.4-8 10-3.4-5.6-8-10 4.6-4.4 8-10z',
  h: 'M10 19.5C7 15 .5 11.5.5 6A4.9 4.9 0 0 1 10 4.5 4.9 4.9 0 0 1 19.5 6c0 5.5-6.5 9-9.5 13.5z',
  s: 'M10 0C7 4.5 1 7.5 1 12a4.3 4.3 0 0 0 8 2.2Q8.8 18 6 20h8q-2.8-2-3-5.8A4.3 4.3 0 0 0 19 12c0-4.5-6-7.5-9-12z',
};
</script>

<template>
  <svg
    viewBox="0 0 50 70"
    role="img"
    :aria-label="card ? cardName(card) : 'Face-down card'"
    :class="{ raised: isRaised, red: card && /[dh]$/.test(card) }"
  >
    <rect class="paper" width="50" height="70" rx="6" />
    <template v-if="card">
      <text x="5" y="26">{{ card.charAt(0).replace('T', '10') }}</text>
      <path :d="SUIT_PATHS[card.charAt(1)]" transform="translate(15 34) scale(1.5)" />
    </template>
    <template v-else>
      <rect class="back" x="3" y="3" width="44" height="64" rx="4" />
      <path class="pattern" d="M25 13l15 22-15 22-15-22zM25 25l7 10-7 10-7-10z" />
    </template>
  </svg>
</template>

<style scoped>
svg {
  display: block;
  flex: none;
  width: var(--card-width, 48px);
  border-radius: 12% / 8.5%;
  box-shadow: 0 1px 4px rgb(0 0 0 / 45%);
  fill: #1c1838;
  animation: dealt 0.25s ease-out;
}

.red {
  fill: #c21f3a;
}

.raised {
  outline: 2px solid var(--accent);
  translate: 0 -4px;
}

text {
  font-size: 26px;
  font-weight: 700;
  letter-spacing: -2px;
}

.paper {
  fill: #fdfbf5;
}

.back {
  fill: #46348c;
}

.pattern {
  fill: none;
  stroke: var(--accent);
  stroke-width: 1.5;
}

@keyframes dealt {
  from {
    opacity: 0;
    transform: translateY(-10px);
  }
}
</style>
