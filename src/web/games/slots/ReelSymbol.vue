<script setup lang="ts">
import type { SymbolName } from './machine.js';

defineProps<{ name: SymbolName }>();
</script>

<template>
  <svg viewBox="0 0 48 48" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
    <template v-if="name === 'cherry'">
      <path d="M15 28q3-14 14-20q-1 12 4 22" fill="none" stroke="#2b8a5f" stroke-width="2.5" />
      <path d="M29 8q9-3 13 5q-9 3-13-5" fill="#2b8a5f" />
      <circle cx="14" cy="32" r="8" fill="#d8344f" />
      <circle cx="33" cy="35" r="8" fill="#d8344f" />
      <path d="M10 31q0-3 3-3M29 34q0-3 3-3" fill="none" stroke="#fff" stroke-width="1.5" />
    </template>
    <g v-else-if="name === 'lemon'" transform="rotate(-25 24 24)">
      <path
        d="M4 24q0-2 3-3c6-14 28-14 34 0q6 3 0 6c-6 14-28 14-34 0q-3-1-3-3z"
        fill="#fbd935"
        stroke="#b98f00"
        stroke-width="1.5"
      />
      <path d="M14 21q4-5 10-5" fill="none" stroke="#fff" stroke-width="2" />
    </g>
    <template v-else-if="name === 'plum'">
      <ellipse cx="24" cy="28" rx="14" ry="15" fill="#7143b8" />
      <path d="M24 14q-1-9 12-9q-1 9-12 9" fill="#2b8a5f" />
      <path d="M25 17q7 10 1 22" fill="none" stroke="#4a2788" stroke-width="2" />
      <path d="M14 26q1-5 5-7" fill="none" stroke="#fff" stroke-width="1.5" />
    </template>
    <template v-else-if="name === 'bell'">
      <path d="M24 8v.1M24 38v1" stroke="#9a5b0c" stroke-width="7" />
      <path d="M7 36q0-3 3-5c4-4 1-22 14-22s10 18 14 22q3 2 3 5z" fill="#ee9f24" />
      <path d="M17 22q1-6 4-8" fill="none" stroke="#fff" stroke-width="2" />
    </template>
    <template v-else-if="name === 'bar'">
      <rect x="3" y="13" width="42" height="22" rx="4" fill="#221a45" />
      <path
        d="M9 24h4a2.5 2.5 0 0 0 0-5H9v10h4.5a2.5 2.5 0 0 0 0-5M19.5 29l4-10l4 10m-6.5-3h5M32 29V19h4a2.7 2.7 0 0 1 0 5.5h-4m3.5 0L39 29"
        fill="none"
        stroke="#fff"
        stroke-width="2"
      />
    </template>
    <path
      v-else
      d="M10 8h28v7q-12 12-12 26H16q1-14 11-25H10z"
      fill="#d8344f"
      stroke="#7d1428"
      stroke-width="2"
    />
  </svg>
</template>
