<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { Game, GameType } from '../../../client/index.js';
import { pathOf } from '../../api/seats.js';
import GameBoard from '../../components/GameBoard.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import MoveLog from '../../components/MoveLog.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useTitle } from '../../composables/use-title.js';
import type { Board } from '../../games/board.js';
import { resultOf } from '../../sitting/results.js';
import DiceCheck from '../fairness/DiceCheck.vue';
import ReviewPanel from '../review/ReviewPanel.vue';
import SideBySide from '../SideBySide.vue';
import ExportPanel from './ExportPanel.vue';
import type { Source } from './source.js';
import { stepName } from './step-name.js';
import StepControls from './StepControls.vue';
import { usePosition } from './use-position.js';
import { useRecord } from './use-record.js';

const { source, first, described } = defineProps<{
  source: Source;
  first: Game;
  board: Board;
  described: GameType;
}>();

// The log is drawn again at each step, so it holds only so many.
const LOGGED_ENTRIES = 200;

const { latest, entries, isRead, failure: recordFailure } = useRecord(source, first);
const { version, shown, failure } = usePosition(source, latest);
const stage = useTemplateRef('stage');
const review = useTemplateRef('review');
const hasReview = computed(() => described.hasReview && latest.value.outcome !== null);

const loggedEnd = computed(() => (shown.value?.version ?? 0) + 1);
const loggedStart = computed(() => Math.max(0, loggedEnd.value - LOGGED_ENTRIES));

function goTo(wanted: number): void {
  version.value = wanted;
  stage.value?.scrollIntoView({ block: 'nearest' });
}

const showReview = (): void => review.value?.$el.scrollIntoView({ block: 'center' });

useTitle(() => `Replay · ${described.title}`);
</script>

<template>
  <SideBySide>
    <GlassPanel>
      <div class="heading">
        <h1>{{ described.title }} replay</h1>
        <a v-if="hasReview" href="#review" class="to-review" @click.prevent="showReview">
          To the review
        </a>
        <RouterLink :to="pathOf(latest)">
          {{ latest.outcome ? resultOf(latest) : 'Still going: to the table' }}
        </RouterLink>
      </div>
      <div ref="stage" class="stage">
        <p v-if="shown?.status === 'waiting'" class="muted">The seats are still being filled.</p>
        <GameBoard v-else-if="shown" :board :game="shown" :controls="null" is-replay />
        <StepControls
          v-model="version"
          :last="latest.version"
          :name="shown ? stepName(shown, entries, board) : ''"
        />
      </div>
      <RefusalNote :text="failure ?? recordFailure" />
    </GlassPanel>
    <template #side>
      <ReviewPanel
        v-if="hasReview"
        ref="review"
        v-model="version"
        :game="latest"
        :board
        @go="goTo"
      />
      <GlassPanel title="Moves">
        <p v-if="!shown || (!isRead && entries.length < loggedEnd)" class="muted">
          Reading the moves…
        </p>
        <template v-else>
          <small v-if="loggedStart > 0" class="muted"> Go back for earlier moves. </small>
          <MoveLog :entries="entries.slice(loggedStart, loggedEnd)" :game="latest" :board />
        </template>
      </GlassPanel>
      <DiceCheck v-if="latest.type === 'dice'" :game="latest" :entries :is-read />
      <ExportPanel :source :game="latest" :formats="described.exportFormats" />
    </template>
  </SideBySide>
</template>

<style scoped>
.stage {
  display: flex;
  flex-direction: column;
  gap: 4px;
}

.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 var(--gap);
}

h1 {
  font-size: 1.1rem;
}

@media (min-width: 900px) {
  /* The review is beside the board, and not below the screen. */
  .to-review {
    display: none;
  }

  .stage {
    --around-board: 250px;
  }
}
</style>
