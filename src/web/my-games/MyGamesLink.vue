<template>
  <RouterLink to="/my-games">My games</RouterLink>
</template>
