<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '../../components/AppButton.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useBlocks } from './use-blocks.js';

const { playerId } = defineProps<{ playerId: string }>();

const { data: blocks, failure, isBusy, refusal, block, unblock } = useBlocks();
const isBlocked = computed(() => blocks.value?.some(({ player }) => player.id === playerId));
</script>

<template>
  <div v-if="blocks" class="row">
    <AppButton :is-busy @click="isBlocked ? unblock(playerId) : block(playerId)">
      {{ isBlocked ? 'Unblock' : 'Block' }}
    </AppButton>
    <p class="muted about" role="status">
      {{ isBlocked ? 'Blocked: you get' : 'Block them, and you get' }} none of their challenges or
      chat.
    </p>
  </div>
  <RefusalNote :text="refusal ?? failure" />
</template>

<style scoped>
.about {
  flex: 1 1 10em;
}
</style>
