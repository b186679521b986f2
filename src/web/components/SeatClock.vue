<script setup lang="ts">
import { computed, onScopeDispose, ref } from 'vue';
import type { Game } from '../../client/index.js';
import { serverNow } from '../api/server-time.js';
import { durationWords } from '../duration-words.js';

const { game, seat, isStopped } = defineProps<{ game: Game; seat: number; isStopped?: boolean }>();

const SHORT_SECONDS = 10;

const now = ref(serverNow());
const ticker = setInterval(() => (now.value = serverNow()), 250);
onScopeDispose(() => clearInterval(ticker));

const seconds = computed(() => {
  if (game.players[seat]?.kind === 'bot') return null;
  const isRunning = !isStopped && game.toAct.includes(seat);
  const ms =
    isRunning && game.deadline ? Date.parse(game.deadline) - now.value : game.timeLeftMs?.[seat];
  return ms === undefined ? null : Math.max(0, Math.ceil(ms / 1000));
});

const twoDigits = (count: number): string => String(count).padStart(2, '0');

function textOf(total: number): string {
  const minutes = Math.floor(total / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return durationWords(Math.floor(hours / 24) * 86_400);
  return hours > 0
    ? `${hours} h ${twoDigits(minutes % 60)}`
    : `${minutes}:${twoDigits(total % 60)}`;
}
</script>

<template>
  <span v-if="seconds !== null" role="timer" :class="{ short: seconds <= SHORT_SECONDS }">{{
    textOf(seconds)
  }}</span>
</template>

<style scoped>
span {
  flex: none;
  padding: 0 6px;
  border-radius: 8px;
  background: var(--well);
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}

.short {
  color: var(--bad);
}
</style>
