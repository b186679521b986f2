<template>
  <div class="room">
    <div class="felt" role="group" aria-label="Table"><slot /></div>
  </div>
</template>

<style scoped>
.room {
  container-type: inline-size;
}

.felt {
  padding: 14px 6px;
  border: 3px solid rgb(10 8 32 / 55%);
  border-radius: 28px;
  background: radial-gradient(ellipse at 50% 45%, #14665a, #0b3d40 85%);
  box-shadow:
    inset 0 0 36px rgb(0 0 0 / 35%),
    0 0 0 1px var(--edge);
  font-variant-numeric: tabular-nums;
  text-align: center;
}

@container (min-width: 620px) {
  .felt {
    padding: 20px;
    border-width: 8px;
    border-radius: 64px;
  }
}
</style>
