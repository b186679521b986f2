<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import { session } from '../../api/session.js';
import { useTitle } from '../../composables/use-title.js';
import OwnAccount from './OwnAccount.vue';
import SignInForm from './SignInForm.vue';

// Signing in or out replaces the button that had the focus.
const page = useTemplateRef('page');
watch(session, () => page.value?.focus(), { flush: 'post' });

useTitle(() => (session.value ? 'Your account' : 'Sign in'));
</script>

<template>
  <div ref="page" class="page" tabindex="-1">
    <OwnAccount v-if="session" :key="session.token" :player="session.player" />
    <SignInForm v-else />
  </div>
</template>

<style scoped>
.page {
  outline: none;
  scroll-margin-top: 100vh;
}
</style>
