<script setup lang="ts">
import { speakerOf } from '../../../client/chat-speaker.js';
import type { Game } from '../../../client/index.js';
import { client } from '../../api/session.js';
import GlassPanel from '../../components/GlassPanel.vue';
import MomentText from '../../components/MomentText.vue';
import { usePaged } from '../../composables/use-paged.js';
import PagedList from '../../people/PagedList.vue';
import ListItem from '../ListItem.vue';
import NamedPlayer from '../NamedPlayer.vue';
import RemoveLine from '../RemoveLine.vue';

const { game } = defineProps<{ game: Game }>();

const lines = usePaged(() => client.value.chat(game.id), { name: 'chat', size: 50 });
</script>

<template>
  <GlassPanel title="Chat">
    <PagedList :list="lines">
      <template #default="{ items }">
        <ListItem v-for="line in items" :key="line.number" :label="`Line ${line.number}`">
          <bdi :class="{ muted: line.removed }">{{ line.removed ? 'Removed' : line.text }}</bdi>
          <small class="muted">
            <NamedPlayer :id="line.playerId" :name="speakerOf(line, game)" /> ·
            <MomentText :at="line.at" />
          </small>
          <template v-if="!line.removed && !line.rematchId" #actions>
            <RemoveLine :game-id="game.id" :number="line.number" :after="lines.reload" />
          </template>
        </ListItem>
      </template>
      <template #empty>Nothing was said.</template>
    </PagedList>
  </GlassPanel>
</template>
