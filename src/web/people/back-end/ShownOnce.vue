<script setup lang="ts">
// A secret that the server gives only once. It is kept nowhere but on the screen.
import { onMounted, useTemplateRef } from 'vue';
import AppButton from '../../components/AppButton.vue';
import CopyField from '../../components/CopyField.vue';

defineProps<{ label: string; secret: string }>();
defineEmits<{ done: [] }>();

const box = useTemplateRef('box');
onMounted(() => box.value?.focus());
</script>

<template>
  <div ref="box" class="once stack" role="group" aria-label="Shown only once" tabindex="0">
    <CopyField :label :text="secret" />
    <div class="row">
      <small>Copy it now. It will not be shown again.</small>
      <AppButton kind="quiet" @click="$emit('done')">Done</AppButton>
    </div>
  </div>
</template>

<style scoped>
.once {
  gap: 8px;
  padding: 12px;
  border: 1px solid var(--accent);
  border-radius: var(--radius-small);
  overflow-wrap: anywhere;
}

small {
  flex: 1 1 10em;
}
</style>
