<script setup lang="ts">
import { ref } from 'vue';
import type { AdminPlayer } from '../../../client/index.js';
import { client } from '../../api/session.js';
import { counted } from '../../archive/counted.js';
import GameRows from '../../archive/GameRows.vue';
import ConfirmedButton from '../../components/ConfirmedButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import { usePaged } from '../../composables/use-paged.js';
import PagedList from '../../people/PagedList.vue';
import { adminRowsOf } from '../games/rows.js';

const { player } = defineProps<{ player: AdminPlayer }>();
const emit = defineEmits<{ removed: [] }>();

const games = usePaged(() => adminRowsOf(client.value.admin.games({ playerId: player.id })), {
  name: 'games',
  size: 10,
});

const news = ref('');

async function removeAll(): Promise<void> {
  const count = await client.value.admin.removeGamesOf(player.id, (soFar) => {
    news.value = `Removed ${counted(soFar, 'game')} so far…`;
  });
  news.value = `Removed ${counted(count, 'game')}.`;
  emit('removed');
  await games.reload();
}
</script>

<template>
  <GlassPanel title="Games">
    <ConfirmedButton
      v-if="player.kind !== 'bot'"
      word="Remove all their games"
      warning="Every game of theirs is deleted for good, and leaves their opponents' records too."
      :act="removeAll"
    />
    <p v-if="news" role="status">{{ news }}</p>
    <PagedList :list="games">
      <template #default="{ items }"><GameRows :rows="items" /></template>
      <template #empty>They have no games.</template>
    </PagedList>
  </GlassPanel>
</template>
