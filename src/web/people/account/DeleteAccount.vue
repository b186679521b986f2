<script setup lang="ts">
import { client, session } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';
import { useConfirmation } from '../../composables/use-confirmation.js';

const isConfirming = useConfirmation();
const { isBusy, refusal, run } = useAction();

async function remove(): Promise<void> {
  if (await run(() => client.value.deleteMe())) session.value = null;
}
</script>

<template>
  <GlassPanel title="Leave for good">
    <p class="muted">
      Deleting the account quits its open games, erases its chat and frees its name. Past games
      stay, under an anonymous name. A back end's users are erased with it.
    </p>
    <div class="row">
      <!-- The first button becomes the way back, so that a double click deletes nothing. -->
      <AppButton class="toggle" kind="quiet" @click="isConfirming = !isConfirming">
        {{ isConfirming ? 'Keep the account' : 'Delete the account' }}
      </AppButton>
      <AppButton v-if="isConfirming" class="danger" :is-busy @click="remove"
        >Yes, delete it</AppButton
      >
    </div>
    <RefusalNote :text="refusal ?? (isConfirming ? 'This cannot be undone.' : null)" />
  </GlassPanel>
</template>

<style scoped>
.toggle {
  min-width: 11.5em;
}

.row > .danger {
  color: var(--on-accent);
  background: var(--bad);
}
</style>
