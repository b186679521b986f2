<script setup lang="ts">
import { hasGuests, isForMembers } from '../api/access.js';
import GameCard from '../components/GameCard.vue';
import { useTitle } from '../composables/use-title.js';
import { useGames } from '../games/registry.js';

const games = useGames();
useTitle(() => undefined);
</script>

<template>
  <div class="welcome">
    <h1>Pull up a chair</h1>
    <p class="muted">
      {{ hasGuests ? 'Play with friends at this screen, send a link,' : 'Send a friend a link,' }}
      or take on the computer.
      {{ hasGuests && !isForMembers ? 'No sign-up needed.' : '' }}
    </p>
  </div>
  <ul>
    <li v-for="game in games" :key="game.type"><GameCard :game /></li>
  </ul>
</template>

<style scoped>
.welcome {
  display: grid;
  gap: 8px;
  padding-block: clamp(12px, 4vw, 44px) clamp(20px, 3vw, 36px);
  text-align: center;
}

h1 {
  font-size: clamp(2rem, 6vw, 3.2rem);
}

ul {
  display: grid;
  grid-template-columns: repeat(2, 1fr);
  gap: clamp(10px, 1.6vw, 18px);
  padding: 0;
  list-style: none;
}

@media (min-width: 820px) {
  ul {
    grid-template-columns: repeat(5, 1fr);
  }
}
</style>
