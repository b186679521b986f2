<script setup lang="ts">
// Cells hold figures, but for a row's heading and those of the class `words`.
defineProps<{ label: string }>();
</script>

<template>
  <table :aria-label="label">
    <thead>
      <tr>
        <slot name="head" />
      </tr>
    </thead>
    <tbody>
      <slot />
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

table :deep(:is(th, td)) {
  padding: 6px clamp(7px, 1vw, 12px);
  text-align: right;
  white-space: nowrap;
}

thead :deep(th) {
  color: var(--muted);
  font-size: 0.85rem;
  font-weight: 400;
}

tbody :deep(tr) {
  border-top: 1px solid var(--edge);
}

table :deep(:is(th[scope='row'], .words)) {
  width: 100%;
  padding-left: 0;
  text-align: left;
  white-space: normal;
}

tbody :deep(th) {
  font-weight: 500;
}

table :deep(tr > :first-child) {
  padding-left: 0;
}

table :deep(tr > :last-child) {
  padding-right: 0;
}
</style>
