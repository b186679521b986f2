<script setup lang="ts">
import type { Report } from '../../client/index.js';
import { client } from '../api/session.js';
import ConfirmedButton from '../components/ConfirmedButton.vue';
import GlassPanel from '../components/GlassPanel.vue';
import MomentText from '../components/MomentText.vue';
import { usePaged } from '../composables/use-paged.js';
import PagedList from '../people/PagedList.vue';
import ListItem from './ListItem.vue';
import NamedPlayer from './NamedPlayer.vue';
import RemoveLine from './RemoveLine.vue';
import { adminGamePath } from './routes.js';

const reports = usePaged(() => client.value.admin.reports.list(), { name: 'reports' });

const reasonsOf = ({ reasons }: Report): string =>
  Object.entries(reasons)
    .filter(([, count]) => count > 0)
    .map(([reason, count]) => `${count} for ${reason === 'other' ? 'another reason' : reason}`)
    .join(', ');

const close = ({ id }: Report): Promise<void> =>
  client.value.admin.reports.close(id).then(reports.reload);
</script>

<template>
  <GlassPanel title="Reports">
    <PagedList :list="reports">
      <template #default="{ items }">
        <ListItem v-for="report in items" :key="report.id">
          <p>
            {{ report.line ? 'A line by' : 'The name' }}
            <NamedPlayer :id="report.playerId" :name="report.name" />
            <template v-if="report.line?.text">
              in <RouterLink :to="adminGamePath(report.line.gameId)">a game</RouterLink>:
              <q
                ><bdi>{{ report.line.text }}</bdi></q
              >
            </template>
          </p>
          <small class="muted">
            {{ reasonsOf(report) }} · <MomentText :at="report.createdAt" />
          </small>
          <template #actions>
            <RemoveLine
              v-if="report.line?.text"
              :game-id="report.line.gameId"
              :number="report.line.number"
              :after="reports.reload"
            />
            <ConfirmedButton
              word="Close"
              warning="The report leaves this list, and nothing else changes."
              :act="() => close(report)"
            />
          </template>
        </ListItem>
      </template>
      <template #empty>No report is open.</template>
    </PagedList>
  </GlassPanel>
</template>
