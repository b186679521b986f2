<script setup lang="ts">
import { ref } from 'vue';
import { PREFIX } from './api/root.js';
import { session } from './api/session.js';
import { isShutOut } from './club/needs-sign-in.js';
import PlayerAvatar from './components/PlayerAvatar.vue';
import logo from './logo.svg';
import MyGamesLink from './my-games/MyGamesLink.vue';
import { signInLink } from './sign-in-link.js';

const isMenuOpen = ref(false);
</script>

<template>
  <header v-if="!$route.meta.fillsScreen">
    <RouterLink to="/" class="brand"
      ><img :src="logo" alt="" width="30" height="30" />Parlour</RouterLink
    >
    <button
      class="menu"
      aria-label="Menu"
      :aria-expanded="isMenuOpen"
      @click="isMenuOpen = !isMenuOpen"
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 6h16M4 12h16M4 18h16" /></svg>
    </button>
    <nav v-if="!isShutOut" aria-label="Pages" @click="isMenuOpen = false">
      <RouterLink to="/lobby">Lobby</RouterLink>
      <RouterLink to="/lobby/tournaments">Tournaments</RouterLink>
      <RouterLink to="/history">History</RouterLink>
      <RouterLink to="/players">Players</RouterLink>
      <RouterLink to="/leaderboards">Leaderboards</RouterLink>
    </nav>
    <MyGamesLink v-if="!isShutOut" class="my-games" />
    <RouterLink
      v-if="!isShutOut"
      :to="
        !session && ($route.params.type || $route.meta.leadsBack) ? signInLink($route) : '/account'
      "
      class="account"
    >
      <PlayerAvatar v-if="session" :id="session.player.id" :size="28" />
      <span>{{ session?.player.name ?? 'Sign in' }}</span>
    </RouterLink>
  </header>
  <main :class="{ filling: $route.meta.fillsScreen }">
    <RouterView v-if="!isShutOut || $route.path === '/account'" :key="$route.path" />
  </main>
  <footer v-if="!$route.meta.fillsScreen" class="muted">
    Play money only. Build your own front end on <a :href="`${PREFIX}/docs`">the API</a>.
    <a :href="`${PREFIX}/licenses.txt`">Licences</a>
  </footer>
</template>

<style scoped>
header,
main,
footer {
  max-width: 1180px;
  margin-inline: auto;
  padding-inline: clamp(12px, 3vw, 28px);
}

header {
  display: flex;
  align-items: center;
  gap: 0 24px;
  white-space: nowrap;
  min-height: var(--header-height);
}

header a {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 40px;
  color: var(--muted);
  text-decoration: none;
}

header a:hover,
header .router-link-active,
header .brand {
  color: var(--text);
}

nav .router-link-active {
  text-decoration: underline 2px var(--accent);
  text-underline-offset: 8px;
}

.brand {
  font-size: 1.3rem;
  font-weight: 700;
  letter-spacing: -0.02em;
}

nav {
  display: flex;
  gap: 20px;
}

.my-games {
  margin-left: auto;
}

.account {
  min-width: 0;
}

.account span {
  max-width: 9em;
  overflow: hidden;
  text-overflow: ellipsis;
}

main {
  min-height: calc(100dvh - 150px);
}

.filling {
  max-width: none;
}

footer {
  padding-block: 32px 20px;
  font-size: 0.85rem;
  text-align: center;
}

.menu {
  display: none;
  width: 44px;
  height: 44px;
  padding: 10px;
  border: 0;
  background: none;
  stroke: var(--muted);
  stroke-width: 2;
  stroke-linecap: round;
}

@media (max-width: 899px) {
  header {
    flex-wrap: wrap;
    column-gap: 12px;
    font-size: 0.875rem;
  }

  header > a {
    min-height: var(--header-height);
  }

  nav {
    flex-wrap: wrap;
    justify-content: space-between;
    order: 1;
    gap: 0 8px;
    width: 100%;
  }

  .brand {
    font-size: 1.1rem;
  }

  /* Room for its count. */
  .my-games {
    margin-right: 6px;
  }

  /* The avatar alone stands for a signed-in player. */
  .account img + span {
    position: absolute;
    width: 1px;
    clip-path: inset(50%);
  }

  /* A sitting needs the height, so there the links fold away. */
  header:has(+ main .sitting) .menu {
    display: block;
    margin-inline: -10px;
  }

  header:has(+ main .sitting) .menu[aria-expanded='false'] + nav {
    display: none;
  }
}

@media (max-width: 359px) {
  .brand {
    font-size: 0;
  }
}
</style>
