<script setup lang="ts">
import type { Tournament } from '../../client/index.js';
import { tournamentPath } from '../api/tournaments.js';
import { counted } from '../archive/counted.js';
import LinkRow from '../components/LinkRow.vue';
import LinkRows from '../components/LinkRows.vue';
import { titleOf, useGames } from '../games/registry.js';
import { FORMATS, stageOf } from './words.js';

defineProps<{ tournaments: readonly Tournament[] }>();

useGames();
</script>

<template>
  <LinkRows>
    <LinkRow
      v-for="one in tournaments"
      :key="one.id"
      :to="tournamentPath(one.id)"
      :type="one.type"
      :standing="stageOf(one)"
      :at="one.startedAt ?? one.startsAt ?? one.createdAt"
    >
      <strong
        ><bdi>{{ one.name }}</bdi></strong
      >
      <span class="muted">
        {{ titleOf(one.type) }} · {{ FORMATS[one.format].name }} ·
        {{ counted(one.entrantCount, 'player') }}
      </span>
    </LinkRow>
  </LinkRows>
</template>
