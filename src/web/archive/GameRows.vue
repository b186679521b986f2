<script setup lang="ts">
import LinkRow from '../components/LinkRow.vue';
import LinkRows from '../components/LinkRows.vue';
import ProgramMark from '../components/ProgramMark.vue';
import { titleOf, useGames } from '../games/registry.js';
import type { GameRow } from './game-row.js';

defineProps<{ rows: readonly GameRow[] }>();

// The titles of the server's own games, and some terms, come with its list of types.
useGames();
</script>

<template>
  <LinkRows>
    <LinkRow
      v-for="row in rows"
      :key="row.id"
      :to="row.path"
      :type="row.type"
      :standing="row.standing"
      :at="row.createdAt"
    >
      <span>
        <strong>{{ titleOf(row.type) }}</strong>
        <small v-for="tag in row.tags" :key="tag" class="tag">{{ tag }}</small>
      </span>
      <span class="muted">
        <template v-for="(name, seat) in row.names" :key="seat">
          {{ seat > 0 ? ', ' : '' }}<bdi>{{ name }}</bdi
          ><ProgramMark v-if="row.programSeats?.includes(seat)" />
        </template>
      </span>
      <small v-if="row.terms.length > 0" class="muted">{{ row.terms.join(' · ') }}</small>
    </LinkRow></LinkRows
  >
</template>

<style scoped>
.tag {
  margin-left: 8px;
  padding: 1px 8px;
  border: 1px solid var(--edge);
  border-radius: 999px;
}
</style>
