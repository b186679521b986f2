<template>
  <div class="row"><slot /></div>
</template>

<style scoped>
div {
  align-items: end;
}
</style>
