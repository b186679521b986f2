<script setup lang="ts">
import { provide, watch } from 'vue';
import type { Game, GameType } from '../../client/index.js';
import GameBoard from '../components/GameBoard.vue';
import GlassPanel from '../components/GlassPanel.vue';
import MoveLog from '../components/MoveLog.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useTitle } from '../composables/use-title.js';
import { LIVE_ENTRIES, namesOf, type Board } from '../games/board.js';
import AfterTournamentGame from '../tournaments/AfterTournamentGame.vue';
import TournamentNote from '../tournaments/TournamentNote.vue';
import AfterGame from './AfterGame.vue';
import ChatPanel from './ChatPanel.vue';
import ChatPeek from './ChatPeek.vue';
import HandOver from './HandOver.vue';
import HintNote from './HintNote.vue';
import NextHand from './NextHand.vue';
import SignedOutNote from './SignedOutNote.vue';
import SittingActions from './SittingActions.vue';
import SittingFrame from './SittingFrame.vue';
import SittingHelp from './SittingHelp.vue';
import SittingStatus from './SittingStatus.vue';
import { hasLeft, heldToAct, isPaused } from './status.js';
import TakebackNote from './TakebackNote.vue';
import TurnAids from './TurnAids.vue';
import { useSitting } from './use-sitting.js';
import WaitingRoom from './WaitingRoom.vue';

const { first, described, heldSeats, isShared } = defineProps<{
  first: Game;
  board: Board;
  described: GameType;
  heldSeats: readonly number[];
  /** Whether several people with secrets sit at this screen. */
  isShared: boolean;
}>();
const emit = defineEmits<{ seatsChanged: []; removed: [] }>();

const sitting = useSitting(first, heldSeats, isShared);
const { game, status, screen, chat, commands, controls, hint, hinting, takeback } = sitting;
const { entries, isConnected, failure, isRemoved } = sitting.live;
provide(LIVE_ENTRIES, entries);

watch(
  () => isRemoved.value || chat?.isGameRemoved.value,
  () => emit('removed'),
);

useTitle(() => `${status.value} · ${described.title}`);
</script>

<template>
  <SittingFrame>
    <template #status><SittingStatus :game :title="described.title" :status /></template>
    <WaitingRoom
      v-if="game.status === 'waiting'"
      :game
      :is-seated="heldSeats.length > 0"
      @joined="emit('seatsChanged')"
    />
    <GameBoard v-else :board :game :controls />
    <template #actions>
      <AfterTournamentGame
        v-if="game.tournamentId && game.outcome"
        :game
        :tournament-id="game.tournamentId"
      />
      <AfterGame
        v-else-if="game.outcome || hasLeft(game, heldSeats)"
        :game
        :described
        :held-seats
        :chat-lines="chat?.lines.value ?? []"
      />
      <SittingActions
        v-else-if="heldSeats.length > 0"
        :game
        :board
        :described
        :held-seats
        :entries
        @got-up="emit('seatsChanged')"
      >
        <TurnAids v-if="game.status === 'active'" :sitting :described />
      </SittingActions>
    </template>
    <template #notes>
      <RefusalNote :text="isConnected ? failure : 'Connection lost. Trying again…'" />
      <SignedOutNote :game />
      <NextHand
        v-if="screen && isPaused(game) && heldToAct(game, heldSeats).length > 0"
        :commands
      />
      <HandOver
        v-if="screen?.awaitedSeat.value !== undefined"
        :name="namesOf(game)[screen.awaitedSeat.value]"
        :uncover="screen.uncover"
      />
      <TakebackNote
        v-if="game.status === 'active' && heldSeats.length > 0"
        :game
        :held-seats
        :last-entry="entries.at(-1)"
        :takeback
      />
      <RefusalNote :text="hinting.refusal.value" />
      <ChatPeek v-if="chat" :chat />
      <HintNote v-if="hint" :hint :board @closed="hint = null" />
    </template>
    <template #side>
      <TournamentNote v-if="game.tournamentId" :game :tournament-id="game.tournamentId" />
      <GlassPanel v-if="game.status !== 'waiting'" title="Moves">
        <MoveLog :entries :game :board />
      </GlassPanel>
      <ChatPanel v-if="chat" :chat :is-seated="heldSeats.length > 0" />
      <SittingHelp :game :described :plays-apart="chat !== undefined && heldSeats.length > 0" />
    </template>
  </SittingFrame>
</template>
