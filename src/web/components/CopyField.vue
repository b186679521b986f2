<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue';
import AppButton from './AppButton.vue';
import FormField from './FormField.vue';

const { text } = defineProps<{ label: string; text: string }>();

const box = useTemplateRef('box');
const word = ref('Copy');
watch(
  () => text,
  () => (word.value = 'Copy'),
);

async function copy(): Promise<void> {
  box.value?.select();
  try {
    await navigator.clipboard.writeText(text);
    word.value = 'Copied';
  } catch {
    // A page on plain HTTP has no `navigator.clipboard`, but the older command works there.
    word.value = document.execCommand('copy') ? 'Copied' : 'Selected';
  }
}
</script>

<template>
  <div class="copy">
    <FormField :label><input ref="box" :value="text" readonly /></FormField>
    <AppButton @click="copy">{{ word }}</AppButton>
  </div>
</template>

<style scoped>
.copy {
  display: flex;
  align-items: end;
  gap: 8px;
}
</style>
