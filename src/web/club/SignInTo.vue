<script setup lang="ts">
// Shows what creates, joins or imports, or the way to it where the server would refuse a guest.
import AppButton from '../components/AppButton.vue';
import { signInLink } from '../sign-in-link.js';
import { mayStart } from './needs-sign-in.js';

defineProps<{ what: string }>();
</script>

<template>
  <slot v-if="mayStart" />
  <AppButton v-else kind="primary" :to="signInLink($route)">Sign in to {{ what }}</AppButton>
</template>
