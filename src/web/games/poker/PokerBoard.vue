<script setup lang="ts">
import { computed } from 'vue';
import { namesOf, type Controls } from '../board.js';
import { finishedHand } from '../cards/finished-hand.js';
import TableActions from '../cards/TableActions.vue';
import PokerMoves from './PokerMoves.vue';
import PokerTable from './PokerTable.vue';
import SlotsDrawer from './SlotsDrawer.vue';
import { finishedTable, isFresh, tableInPlay, type PokerGame } from './table.js';
import { summaryOf } from './words.js';

const { game, isReplay } = defineProps<{
  game: PokerGame;
  controls: Controls | null;
  isReplay?: boolean;
}>();

const finished = computed(() => finishedHand(game, isReplay && isFresh(game.state)));
const table = computed(() =>
  finished.value ? finishedTable(game, finished.value) : tableInPlay(game),
);
</script>

<template>
  <PokerTable :game :table :is-replay>
    <SlotsDrawer
      v-if="game.you?.seats.length === 1 && game.status === 'active' && !isReplay"
      :game
    />
  </PokerTable>
  <TableActions
    v-slot="seated"
    :game
    :controls
    :summary="finished && summaryOf(finished, namesOf(game))"
  >
    <PokerMoves :game :controls="seated.controls" />
  </TableActions>
</template>
