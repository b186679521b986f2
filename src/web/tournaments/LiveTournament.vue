<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import type { Tournament } from '../../client/index.js';
import { invitationTo } from '../api/private-links.js';
import { isOrganiserOf, isOver } from '../api/tournaments.js';
import SideBySide from '../archive/SideBySide.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useKeptFocus } from '../composables/use-kept-focus.js';
import { useTitle } from '../composables/use-title.js';
import EntrantList from './EntrantList.vue';
import JoinPanel from './JoinPanel.vue';
import OrganiserPanel from './organiser/OrganiserPanel.vue';
import OwnPanel from './OwnPanel.vue';
import SharePanel from './SharePanel.vue';
import { takesEntries } from './stages.js';
import TablesPanel from './tables/TablesPanel.vue';
import TournamentHeading from './TournamentHeading.vue';
import { useDetails } from './use-details.js';

const { tournament } = defineProps<{ tournament: Tournament; lost: string | null }>();
const emit = defineEmits<{ removed: [] }>();

const { data: details, failure } = useDetails(
  () => tournament,
  () => emit('removed'),
);
const entrants = computed(() => details.value?.entrants ?? []);
const isEntered = computed(() => Boolean(tournament.you?.entrants.length));
const isOrganising = computed(() => isOrganiserOf(tournament) && !isOver(tournament));
const canEnter = computed(
  () =>
    takesEntries(tournament) &&
    (tournament.visibility !== 'private' || isOrganising.value || invitationTo(tournament.id)),
);
const hasBegun = computed(() => tournament.round > 0);

const area = useTemplateRef<HTMLElement>('area');
useKeptFocus(area);
// The organiser joins further down the page than where their next game shows.
watch(isEntered, () => isOrganising.value && area.value?.scrollIntoView(), { flush: 'post' });
useTitle(() => tournament.name);
</script>

<template>
  <div ref="area" class="page wide stack" tabindex="-1">
    <TournamentHeading :tournament />
    <RefusalNote :text="lost ?? failure" />
    <SideBySide>
      <OwnPanel v-if="isEntered" :tournament :details />
      <JoinPanel v-else-if="canEnter && !isOrganising" :tournament />
      <OrganiserPanel v-if="isOrganising && !hasBegun" :tournament :entrants />
      <TablesPanel v-if="hasBegun && details" :tournament :details />
      <EntrantList v-else-if="details" :entrants />
      <template #side>
        <OrganiserPanel v-if="isOrganising && hasBegun" :tournament :entrants />
        <JoinPanel v-if="!isEntered && canEnter && isOrganising" :tournament />
        <SharePanel :tournament />
      </template>
    </SideBySide>
  </div>
</template>

<style scoped>
.page {
  outline: none;
}
</style>
