<script setup lang="ts">
import type { AdminLogLine } from '../../client/index.js';
import { client } from '../api/session.js';
import GlassPanel from '../components/GlassPanel.vue';
import MomentText from '../components/MomentText.vue';
import { usePaged } from '../composables/use-paged.js';
import PagedList from '../people/PagedList.vue';
import ListItem from './ListItem.vue';
import NamedPlayer from './NamedPlayer.vue';
import { adminGamePath } from './routes.js';

const { playerId } = defineProps<{ playerId?: string }>();

const DEEDS: Readonly<Record<AdminLogLine['action'], string>> = {
  'add-account': 'added an account',
  'grant-admin': 'made an admin',
  'revoke-admin': 'dismissed an admin',
  'create-invitation': 'created an invitation',
  'delete-invitation': 'deleted an invitation',
  ban: 'banned a player',
  unban: 'lifted a ban',
  rename: 'renamed a player',
  'reset-password': 'reset a password',
  'remove-chat-line': 'removed a chat line',
  'close-report': 'closed a report',
  'abandon-game': 'abandoned a game',
  'remove-game': 'removed a game',
  'remove-games': "removed a player's games",
  'remove-tournament': 'removed a tournament',
  prune: 'pruned old games',
};

// The other facts are ids, which say nothing to a reader.
const numbersOf = ({ facts }: AdminLogLine): string =>
  Object.entries(facts)
    .filter(([, value]) => typeof value === 'number')
    .map(([name, value]) => `· ${name} ${value}`)
    .join(' ');

const lines = usePaged(() => client.value.admin.log({ playerId }), { name: 'log' });
</script>

<template>
  <GlassPanel title="Log">
    <PagedList :list="lines">
      <template #default="{ items }">
        <ListItem v-for="line in items" :key="line.id">
          <p>
            <bdi>{{ line.admin?.name ?? 'The operator' }}</bdi> {{ DEEDS[line.action]
            }}<template v-if="line.player"
              >: <NamedPlayer :id="line.player.id" :name="line.player.name"
            /></template>
          </p>
          <small class="muted">
            <MomentText :at="line.at" />
            <template v-if="line.gameId && line.action !== 'remove-game'">
              · <RouterLink :to="adminGamePath(line.gameId)">the game</RouterLink>
            </template>
            {{ numbersOf(line) }}
          </small>
        </ListItem>
      </template>
      <template #empty>Nothing has been done yet.</template>
    </PagedList>
  </GlassPanel>
</template>
