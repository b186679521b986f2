<script setup lang="ts">
// A key or a webhook in its list. Deleting it takes a second button.
import { ParlourError } from '../../../client/index.js';
import AppButton from '../../components/AppButton.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';
import { useConfirmation } from '../../composables/use-confirmation.js';

const { remove } = defineProps<{ name: string; warning: string; remove: () => Promise<void> }>();
const emit = defineEmits<{ deleted: [] }>();

const isConfirming = useConfirmation();
const { isBusy, refusal, run } = useAction();

// Another tab, or a retry of this request, may have deleted it already.
function unlessGone(error: unknown): void {
  if (!(error instanceof ParlourError && error.code === 'not-found')) throw error;
}

async function confirm(): Promise<void> {
  if (await run(() => remove().catch(unlessGone))) emit('deleted');
}
</script>

<template>
  <div class="item stack" role="group" :aria-label="name">
    <div class="row">
      <div class="about">
        <strong>{{ name }}</strong>
        <small class="muted"><slot name="about" /></small>
      </div>
      <div class="row">
        <slot name="actions" />
        <AppButton kind="quiet" @click="isConfirming = !isConfirming">
          {{ isConfirming ? 'Keep' : 'Delete' }}
        </AppButton>
      </div>
    </div>
    <div v-if="isConfirming" class="row">
      <RefusalNote class="about" :text="refusal ?? warning" />
      <AppButton class="danger" :is-busy @click="confirm">Yes, delete</AppButton>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.item {
  gap: 8px;
  padding-top: var(--gap);
  border-top: 1px solid var(--edge);
}

.about {
  display: grid;
  flex: 1 1 12em;
  overflow-wrap: anywhere;
}

.row > .danger {
  color: var(--on-accent);
  background: var(--bad);
}
</style>
