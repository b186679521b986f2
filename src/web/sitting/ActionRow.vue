<template>
  <div class="action-row"><slot /></div>
</template>

<style scoped>
.action-row {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 6px;
  font-size: 0.9rem;
}

/* Four buttons must fit across a phone. */
.action-row :deep(.button) {
  min-width: 56px;
  padding-inline: 8px;
}
</style>
