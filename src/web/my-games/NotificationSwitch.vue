<script setup lang="ts">
import AppButton from '../components/AppButton.vue';
import { isNotifying, permission, toggleNotifications } from './notifications.js';
</script>

<template>
  <small v-if="permission === 'denied'" class="muted">
    This browser's settings block notifications from here.
  </small>
  <AppButton v-else-if="permission" kind="quiet" @click="toggleNotifications">
    {{ isNotifying ? 'Stop notifications' : 'Notify me of my turn' }}
  </AppButton>
</template>
