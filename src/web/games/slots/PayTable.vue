<script setup lang="ts">
import type { Machine } from './machine.js';
import ReelSymbol from './ReelSymbol.vue';

defineProps<{ machine: Machine }>();
</script>

<template>
  <table>
    <caption class="muted">
      Prizes, as multiples of the stake
    </caption>
    <tbody>
      <tr
        v-for="{ name, symbol, count, multiple } in machine.payTable"
        :key="name"
        :aria-current="name === machine.lastSpin?.prize || undefined"
      >
        <td>
          <span class="symbols"><ReelSymbol v-for="n in count" :key="n" :name="symbol" /></span>
        </td>
        <th scope="row">{{ name }}</th>
        <td class="multiple">{{ multiple }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-size: clamp(0.8rem, 2.4cqw, 1rem);
  line-height: 1.2;
}

caption {
  padding-bottom: 2px;
  font-size: 0.85rem;
}

tr {
  border-top: 1px solid var(--edge);
}

tr[aria-current] {
  color: var(--accent);
  font-weight: 700;
}

td,
th {
  padding: 0.3cqw 4px;
}

th {
  font-weight: inherit;
  text-align: left;
}

th::first-letter {
  text-transform: uppercase;
}

.symbols {
  display: flex;
  width: fit-content;
  padding: 0 4px;
  border-radius: 8px;
  background: var(--text);
}

svg {
  width: clamp(18px, 4cqw, 28px);
}

.multiple {
  font-weight: 700;
  text-align: right;
}
</style>
