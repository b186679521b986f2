<script setup lang="ts">
import type { Fact } from './view-parts.js';

/** `isCompact` runs the facts on in lines, to leave the room to a grid. */
defineProps<{ facts: readonly Fact[]; isCompact: boolean }>();
</script>

<template>
  <dl tabindex="0" :class="{ compact: isCompact }">
    <div v-for="{ id, label, items } in facts" :key="id">
      <dt class="muted">{{ label }}</dt>
      <dd>
        <span
          v-for="({ name, text }, index) in items"
          :key="index"
          :class="{ item: items.length > 1 }"
        >
          <bdi v-if="name !== undefined" class="muted">{{ `${name} ` }}</bdi>
          <bdi>{{ text }}</bdi>
        </span>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: fit-content(40%) minmax(0, 1fr);
  align-content: start;
  align-items: baseline;
  gap: 10px var(--gap);
  margin: 0;
  padding: 12px 16px;
  overflow-y: auto;
  border-radius: var(--radius-small);
  background: var(--well);
  overflow-wrap: anywhere;
}

dl > div {
  display: contents;
}

dd {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  margin: 0;
  font-weight: 700;
}

dd .muted {
  font-weight: 400;
}

.item {
  min-width: 2em;
  padding: 0.2em 0.55em;
  border-radius: 8px;
  background: var(--glass);
  text-align: center;
}

.compact {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 14px;
  padding: 4px 10px;
  font-size: 0.85rem;
}

.compact > div {
  display: flex;
  align-items: baseline;
  gap: 6px;
}

.compact dt {
  flex: none;
  max-width: 50cqw;
}

.compact .item {
  padding-block: 0;
}
</style>
