<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { useRoute } from 'vue-router';
import { client, session } from '../api/session.js';
import AppButton from '../components/AppButton.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useKeptFocus } from '../composables/use-kept-focus.js';
import { useLoaded } from '../composables/use-loaded.js';
import { useTitle } from '../composables/use-title.js';
import { signInLink } from '../sign-in-link.js';
import { ADMIN_PATH } from './routes.js';

const SECTIONS = {
  Reports: '',
  Players: 'players',
  Games: 'games',
  Tournaments: 'tournaments',
  Invitations: 'invitations',
  Log: 'log',
};

const [, shown = ''] = useRoute().path.slice(ADMIN_PATH.length).split('/');

const {
  data: isAdmin,
  failure,
  reload,
} = useLoaded(async () => session.value !== null && (await client.value.me()).admin === true);

useKeptFocus(useTemplateRef('page'));
useTitle(() => 'Admin');
</script>

<template>
  <div ref="page" class="page stack" tabindex="-1">
    <h1>Admin</h1>
    <div v-if="!session">
      <AppButton kind="primary" :to="signInLink($route)">Sign in as an admin</AppButton>
    </div>
    <template v-else-if="failure">
      <RefusalNote :text="failure" />
      <AppButton @click="reload">Try again</AppButton>
    </template>
    <template v-else-if="isAdmin">
      <nav class="row" aria-label="Admin">
        <AppButton
          v-for="(section, title) in SECTIONS"
          :key="title"
          :kind="section === shown ? 'primary' : 'quiet'"
          :to="section ? `${ADMIN_PATH}/${section}` : ADMIN_PATH"
        >
          {{ title }}
        </AppButton>
      </nav>
      <RouterView />
    </template>
    <p v-else-if="isAdmin === false" role="status">
      This page is for admins. Whoever runs the server can make you one.
    </p>
  </div>
</template>

<style scoped>
.page {
  outline: none;
}
</style>
