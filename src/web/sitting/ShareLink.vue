<script setup lang="ts">
import { ref, useTemplateRef } from 'vue';
import AppButton from '../components/AppButton.vue';
import FormField from '../components/FormField.vue';

defineProps<{ label: string }>();

const link = location.origin + location.pathname;
const box = useTemplateRef('box');
const word = ref('Copy');

async function copy(): Promise<void> {
  box.value?.select();
  try {
    await navigator.clipboard.writeText(link);
    word.value = 'Copied';
  } catch {
    // A page on plain HTTP has no clipboard, but the link can be copied by hand.
    word.value = 'Selected';
  }
}
</script>

<template>
  <div class="share">
    <FormField :label><input ref="box" :value="link" readonly /></FormField>
    <AppButton @click="copy">{{ word }}</AppButton>
  </div>
</template>

<style scoped>
.share {
  display: flex;
  align-items: end;
  gap: 8px;
}
</style>
