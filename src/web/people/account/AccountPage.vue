<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { session } from '../../api/session.js';
import { useTitle } from '../../composables/use-title.js';
import { returnPathOf } from '../../sign-in-link.js';
import OwnAccount from './OwnAccount.vue';
import SignInForm from './SignInForm.vue';

// Signing in or out replaces the button that had the focus.
const page = useTemplateRef('page');
watch(session, () => page.value?.focus(), { flush: 'post' });

const router = useRouter();
const route = useRoute();
// The key of this page is its path, so it stays while its query changes.
const returnPath = computed(() => returnPathOf(route));
watch(
  session,
  (signedIn) => {
    if (signedIn !== null && returnPath.value !== null) void router.replace(returnPath.value);
  },
  { immediate: true },
);

useTitle(() => (session.value ? 'Your account' : 'Sign in'));
</script>

<template>
  <div ref="page" class="page" tabindex="-1">
    <SignInForm v-if="!session" />
    <OwnAccount v-else-if="returnPath === null" :key="session.token" :player="session.player" />
  </div>
</template>

<style scoped>
.page {
  outline: none;
  scroll-margin-top: 100vh;
}
</style>
