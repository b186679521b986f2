<script setup lang="ts">
// The frame of the keys and of the webhooks: a form that adds one, and then the list.
import { useTemplateRef } from 'vue';
import AppButton from '../../components/AppButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useKeptFocus } from '../../composables/use-kept-focus.js';
import type { Progress } from './use-owned.js';

const { progress } = defineProps<{
  title: string;
  about: string;
  addText: string;
  progress: Progress;
}>();
defineEmits<{ add: [] }>();

const { isBusy, refusal, failure, reload } = progress;

useKeptFocus(useTemplateRef('area'));
</script>

<template>
  <GlassPanel :title>
    <p class="muted">{{ about }}</p>
    <div ref="area" class="area stack" tabindex="-1">
      <form class="stack" novalidate @submit.prevent="$emit('add')">
        <slot name="fields" />
        <div class="row">
          <AppButton type="submit" :is-busy>{{ addText }}</AppButton>
        </div>
      </form>
      <RefusalNote :text="refusal ?? failure" />
      <AppButton v-if="failure" @click="reload">Try again</AppButton>
      <slot />
    </div>
  </GlassPanel>
</template>

<style scoped>
.area {
  outline: none;
}
</style>
