<script setup lang="ts">
import { PREFIX } from './api/root.js';
import { session } from './api/session.js';
import PlayerAvatar from './components/PlayerAvatar.vue';
import logo from './logo.svg';
</script>

<template>
  <header>
    <RouterLink to="/" class="brand"
      ><img :src="logo" alt="" width="30" height="30" />Parlour</RouterLink
    >
    <nav aria-label="Pages">
      <RouterLink to="/lobby">Lobby</RouterLink>
      <RouterLink to="/history">History</RouterLink>
      <RouterLink to="/players">Players</RouterLink>
      <RouterLink to="/leaderboards">Leaderboards</RouterLink>
    </nav>
    <RouterLink to="/account" class="account">
      <PlayerAvatar v-if="session" :id="session.player.id" :size="28" />
      <span>{{ session?.player.name ?? 'Sign in' }}</span>
    </RouterLink>
  </header>
  <main>
    <RouterView :key="$route.path" />
  </main>
  <footer class="muted">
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
  flex-wrap: wrap;
  align-items: center;
  gap: 0 24px;
  padding-block: 12px;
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

.account {
  margin-left: auto;
}

.account span {
  max-width: 9em;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

main {
  min-height: calc(100dvh - 150px);
}

footer {
  padding-block: 32px 20px;
  font-size: 0.85rem;
  text-align: center;
}

@media (max-width: 680px) {
  header {
    padding-block: 6px;
  }

  nav {
    justify-content: space-between;
    order: 1;
    width: 100%;
    font-size: 0.95rem;
  }
}
</style>
