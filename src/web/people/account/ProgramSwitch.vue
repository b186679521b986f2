<script setup lang="ts">
import { ref } from 'vue';
import { client } from '../../api/session.js';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';

const { saved } = defineProps<{ saved: boolean }>();

const isProgram = ref(saved);
const { isBusy, refusal, run } = useAction();

async function toggle(): Promise<void> {
  const program = !isProgram.value;
  isProgram.value = program;
  if (!(await run(() => client.value.updateMe({ program })))) isProgram.value = !program;
}
</script>

<template>
  <GlassPanel title="Program">
    <label class="row">
      <input
        type="checkbox"
        :checked="isProgram"
        @click="isBusy ? $event.preventDefault() : toggle()"
      />This account is a program
    </label>
    <p class="muted">
      Others then see "Program" by its name. It plays with an API key, from below.
    </p>
    <RefusalNote :text="refusal" />
  </GlassPanel>
</template>
