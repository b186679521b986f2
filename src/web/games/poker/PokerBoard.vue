<script setup lang="ts">
import { computed } from 'vue';
import { namesOf, type Controls } from '../board.js';
import TableActions from '../cards/TableActions.vue';
import { useFinishedHand } from '../cards/use-finished-hand.js';
import PokerMoves from './PokerMoves.vue';
import PokerTable from './PokerTable.vue';
import SlotsDrawer from './SlotsDrawer.vue';
import { finishedTable, isFresh, tableInPlay, type PokerGame } from './table.js';
import { summaryOf } from './words.js';

const props = defineProps<{ game: PokerGame; controls: Controls | null; isReplay?: boolean }>();

const { finished, before, hasNext, next } = useFinishedHand<PokerGame>(props, isFresh);
const table = computed(() =>
  finished.value
    ? finishedTable(props.game, finished.value, before.value)
    : tableInPlay(props.game),
);
</script>

<template>
  <PokerTable :game :table :is-held="finished !== null" :is-replay />
  <TableActions
    :game
    :summary="finished && summaryOf(finished, namesOf(game))"
    :has-next
    @next="next"
  >
    <PokerMoves v-if="controls" :game :controls />
  </TableActions>
  <SlotsDrawer v-if="game.you?.seats.length === 1 && game.status === 'active' && !isReplay" />
</template>
