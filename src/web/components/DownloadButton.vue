<script setup lang="ts">
// A plain link where the file is public, since the browser then writes any size straight to disk.
// A link can send no token, so a private file, and any among members, is fetched first.
import { isForMembers } from '../api/access.js';
import { saveFrom } from '../api/files.js';
import { useAction } from '../composables/use-action.js';
import AppButton from './AppButton.vue';
import RefusalNote from './RefusalNote.vue';

defineOptions({ inheritAttrs: false });
defineProps<{ url: string; token?: string }>();

const { isBusy, refusal, run } = useAction();
</script>

<template>
  <template v-if="isForMembers || token">
    <AppButton v-bind="$attrs" kind="quiet" :is-busy @click="run(() => saveFrom(url, token))"
      ><slot
    /></AppButton>
    <RefusalNote :text="refusal" />
  </template>
  <AppButton v-else v-bind="$attrs" kind="quiet" :file="url"><slot /></AppButton>
</template>
