<script setup lang="ts">
// On another player's page: reporting their name, and blocking them.
import type { Player } from '../../../client/index.js';
import { session } from '../../api/session.js';
import GlassPanel from '../../components/GlassPanel.vue';
import BlockSwitch from './BlockSwitch.vue';
import ReportForm from './ReportForm.vue';

defineProps<{ player: Player }>();
</script>

<template>
  <GlassPanel title="Report or block" class="safety">
    <ReportForm :subject="{ playerId: player.id }" />
    <BlockSwitch v-if="session && player.kind === 'account'" :player-id="player.id" />
    <p v-else-if="player.kind === 'account'" class="muted">Sign in to block an account.</p>
    <p v-else class="muted">A guest cannot be blocked, since anyone can play under this name.</p>
  </GlassPanel>
</template>

<style scoped>
.safety {
  max-width: 560px;
}
</style>
