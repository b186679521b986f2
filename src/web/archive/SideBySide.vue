<template>
  <div class="columns">
    <div class="stack"><slot /></div>
    <div class="stack"><slot name="side" /></div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--gap);
}

@media (min-width: 900px) {
  .columns {
    grid-template-columns: minmax(0, 1fr) 330px;
  }
}
</style>
