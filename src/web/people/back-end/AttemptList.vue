<script setup lang="ts">
import { client } from '../../api/session.js';
import MomentText from '../../components/MomentText.vue';
import { usePaged } from '../../composables/use-paged.js';
import FigureTable from '../FigureTable.vue';
import PagedList from '../PagedList.vue';
import { figure } from '../words.js';
import { resultOf } from './words.js';

const { hookId } = defineProps<{ hookId: string }>();

const attempts = usePaged(() => client.value.webhooks.deliveries(hookId), {
  name: hookId,
  size: 10,
});
</script>

<template>
  <PagedList :list="attempts">
    <template #default="{ items }">
      <FigureTable label="Attempts">
        <template #head>
          <th class="words">Event</th>
          <th>Attempt</th>
          <th>Took</th>
        </template>
        <tr v-for="item in items" :key="item.id">
          <th scope="row">
            {{ item.type }}
            <small :class="item.delivered ? 'good' : 'bad'">{{ resultOf(item) }}</small>
            <small class="muted"><MomentText :at="item.at" /></small>
          </th>
          <td>{{ item.attempt }}</td>
          <td>{{ figure(item.durationMs) }} ms</td>
        </tr>
      </FigureTable>
    </template>
    <template #empty>Nothing has been posted yet.</template>
  </PagedList>
</template>

<style scoped>
small {
  display: block;
  font-weight: 400;
}

.good {
  color: var(--good);
}

.bad {
  color: var(--bad);
}
</style>
