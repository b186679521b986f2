<template>
  <small class="program">Program</small>
</template>

<style scoped>
.program {
  flex: none;
  margin-left: 0.4em;
  padding: 0 0.5em;
  border: 1px solid var(--edge);
  border-radius: 999px;
  color: var(--muted);
  font-size: 0.72em;
  font-weight: 500;
  white-space: nowrap;
}
</style>
