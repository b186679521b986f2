<template>
  <ul>
    <slot />
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 6px;
  padding: 0;
  list-style: none;
  container-type: inline-size;
}
</style>
