<script setup lang="ts">
import { RouterLink } from 'vue-router';

const { kind = 'plain', type = 'button' } = defineProps<{
  kind?: 'primary' | 'plain' | 'quiet';
  type?: 'button' | 'submit';
  /** Makes it a link to one of the pages. */
  to?: string;
  /** Makes it a link that downloads this URL. */
  file?: string;
  /** Unlike `disabled`, it keeps the keyboard's focus. */
  isBusy?: boolean;
}>();
</script>

<template>
  <RouterLink v-if="to" :to class="button" :class="kind"><slot /></RouterLink>
  <a v-else-if="file" :href="file" download class="button" :class="kind"><slot /></a>
  <button v-else :type class="button" :class="kind" :aria-disabled="isBusy || undefined">
    <slot />
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-height: 44px;
  padding: 8px 18px;
  border: 1px solid var(--edge);
  border-radius: 999px;
  color: var(--text);
  background: var(--glass-strong);
  font-weight: 600;
  text-decoration: none;
  white-space: nowrap;
  cursor: pointer;
  transition: filter 0.15s;
}

.button:hover {
  filter: brightness(1.12);
}

.primary {
  border-color: transparent;
  color: var(--on-accent);
  background: var(--accent);
}

.quiet {
  padding-inline: 14px;
  background: none;
  font-weight: 500;
}

.button:disabled,
.button[aria-disabled] {
  opacity: 0.55;
  cursor: default;
  filter: none;
}
</style>
