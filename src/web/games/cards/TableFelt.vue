<template>
  <div class="room">
    <div class="felt" role="group" aria-label="Table"><slot /></div>
  </div>
</template>

<style scoped>
/* The felt takes the height that is left, whatever lies on it. All on it is sized in `em`. */
.room {
  container-type: size;
  position: relative;
  flex: 1 0 340px;
}

.felt {
  display: flex;
  flex-direction: column;
  gap: 0.3em;
  height: 100cqh;
  padding: 0.6em 0.3em;
  border: 0.25em solid rgb(10 8 32 / 55%);
  border-radius: 1.8em;
  background: radial-gradient(ellipse at 50% 45%, #14665a, #0b3d40 85%);
  box-shadow:
    inset 0 0 36px rgb(0 0 0 / 35%),
    0 0 0 1px var(--edge);
  font-size: clamp(12px, 3.3cqmin, 17px);
  font-variant-numeric: tabular-nums;
  line-height: 1.25;
  text-align: center;
}
</style>
