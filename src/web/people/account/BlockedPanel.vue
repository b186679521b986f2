<script setup lang="ts">
import { useTemplateRef } from 'vue';
import AppButton from '../../components/AppButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useKeptFocus } from '../../composables/use-kept-focus.js';
import PlayerLink from '../PlayerLink.vue';
import { useBlocks } from '../safety/use-blocks.js';

const { data: blocks, failure, reload, isBusy, refusal, unblock } = useBlocks();

useKeptFocus(useTemplateRef('area'));
</script>

<template>
  <GlassPanel title="Blocked accounts">
    <div ref="area" class="area stack" tabindex="-1">
      <p v-if="blocks?.length === 0" class="muted">
        Nobody. Block an account on its page, or from a line of its chat.
      </p>
      <div v-for="{ player } in blocks" :key="player.id" class="blocked">
        <PlayerLink :player />
        <AppButton
          kind="quiet"
          :is-busy
          :aria-label="`Unblock ${player.name}`"
          @click="unblock(player.id)"
        >
          Unblock
        </AppButton>
      </div>
      <RefusalNote :text="refusal ?? failure" />
      <AppButton v-if="failure" @click="reload">Try again</AppButton>
    </div>
  </GlassPanel>
</template>

<style scoped>
.area {
  outline: none;
}

.blocked {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 8px;
}
</style>
