<script setup lang="ts">
// Any game, from its view, its legal moves and the schema of a move.
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { Game } from '../../../client/index.js';
import BoardNote from '../../components/BoardNote.vue';
import { useKeptFocus } from '../../composables/use-kept-focus.js';
import type { Controls } from '../board.js';
import FactList from './FactList.vue';
import LatestLines from './LatestLines.vue';
import type { MoveKind } from './move-kinds.js';
import PlainGrid from './PlainGrid.vue';
import PlainMoves from './PlainMoves.vue';
import { usePlainTurn } from './use-plain-turn.js';
import { isGrid, partsOf, type Fact } from './view-parts.js';

const props = defineProps<{
  game: Game;
  controls: Controls | null;
  kinds: readonly MoveKind[];
  listsEveryMove: boolean;
}>();

const countsFromZero = props.kinds.some(({ addresses }) =>
  addresses.some(({ form, origin }) => form === 'pair' && origin === 0),
);
const parts = computed(() => partsOf(props.game, countsFromZero));
const grids = computed(() => parts.value.filter(isGrid));
const facts = computed(() => parts.value.filter((part): part is Fact => !isGrid(part)));

useKeptFocus(useTemplateRef<HTMLElement>('area'));

const turn = usePlainTurn(props, grids);
const { target, marks, press } = turn;

// A phone gives most room to the grid that is played on, also between turns.
const mainId = ref<string>();
watch(target, (grid) => (mainId.value = grid?.id ?? mainId.value), { immediate: true });
</script>

<template>
  <div ref="area" class="plain" tabindex="-1" :class="{ 'with-grids': grids.length > 0 }">
    <div v-if="grids.length > 0" class="grids" :class="{ two: grids.length === 2 }">
      <PlainGrid
        v-for="grid in grids"
        :key="grid.id"
        :grid
        :class="{ main: grid.id === mainId }"
        :marks="grid.id === target?.id ? marks : undefined"
        :has-caption="grids.length > 1"
        @pressed="press"
      />
    </div>
    <FactList v-if="facts.length > 0" class="facts" :facts :is-compact="grids.length > 0" />
    <LatestLines />
    <PlainMoves v-if="controls" class="turn" :turn :controls :kinds />
    <BoardNote :text="controls?.refusal" />
  </div>
</template>

<style scoped>
.plain {
  display: flex;
  flex-direction: column;
  gap: 4px;
  min-height: 0;
  outline: none;
}

/* A game's state and its moves can be of any length, so each scrolls by itself. */
.turn {
  flex: none;
  max-height: 60%;
}

.plain:not(.with-grids) {
  align-self: center;
  width: min(100%, 560px);
}

.plain:not(.with-grids) .facts {
  flex: 1 1 0;
  max-height: 400px;
}

.with-grids .facts {
  flex: none;
  max-height: 20%;
}

.with-grids .turn {
  max-height: 45%;
}

.grids {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 4px 8px;
  min-height: 0;
  overflow-y: auto;
}

.grids > * {
  flex: 1 1 max(140px, 30%);
  min-height: 110px;
}

@container room (width < 600px) {
  .two:has(.main) > * {
    flex: 1 1 0;
  }

  .two:has(.main) > .main {
    flex-grow: 2.2;
  }
}
</style>
