<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { Game, GameType } from '../../client/index.js';
import { refOf } from '../api/seats.js';
import { anonymous, client } from '../api/session.js';
import AppButton from '../components/AppButton.vue';
import GameBoard from '../components/GameBoard.vue';
import GlassPanel from '../components/GlassPanel.vue';
import MoveLog from '../components/MoveLog.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useAction } from '../composables/use-action.js';
import { useKeptFocus } from '../composables/use-kept-focus.js';
import { useTitle } from '../composables/use-title.js';
import { namesOf, type Board } from '../games/board.js';
import ChatPanel from './ChatPanel.vue';
import HintNote from './HintNote.vue';
import ShareLink from './ShareLink.vue';
import SittingActions from './SittingActions.vue';
import { statusOf } from './status.js';
import { useChat } from './use-chat.js';
import { useControls } from './use-controls.js';
import { useLiveGame } from './use-live-game.js';
import { useSharedScreen } from './use-shared-screen.js';
import WaitingRoom from './WaitingRoom.vue';

const { first, described, heldSeats, isShared } = defineProps<{
  first: Game;
  board: Board;
  described: GameType;
  heldSeats: readonly number[];
  /** Whether several people with secrets sit at this screen. */
  isShared: boolean;
}>();
const emit = defineEmits<{ seatsChanged: [] }>();

const live = isShared
  ? useLiveGame(anonymous, first.id, first)
  : useLiveGame(client.value, refOf(first.id), first);
const { entries, isConnected, failure } = live;
const screen = isShared ? useSharedScreen(live.game, heldSeats) : undefined;
const game = screen?.shown ?? live.game;
const awaitedSeat = computed(() => screen?.awaitedSeat.value);
const uncovering = useAction();
const { controls, hint, hinting, askForHint } = useControls(game, screen?.show ?? live.show);

const hasCompany = first.players.some(
  ({ seat, kind }) => kind !== 'bot' && !heldSeats.includes(seat),
);
const chat = hasCompany ? useChat(first.id) : undefined;
const isRematchOffered = computed(
  () =>
    chat?.lines.value.some(({ rematchId, seat }) => rematchId && !heldSeats.includes(seat)) ??
    false,
);

useKeptFocus(useTemplateRef<HTMLElement>('area'));

const names = computed(() => namesOf(game.value));
const status = computed(() => statusOf(game.value, heldSeats));
useTitle(() => `${status.value} · ${described.title}`);
</script>

<template>
  <div ref="area" class="sitting" tabindex="-1">
    <GlassPanel>
      <div class="heading">
        <h1>{{ described.title }} <small v-if="game.rated" class="muted">rated</small></h1>
        <p v-if="game.unratedReason" class="muted">Not rated. {{ game.unratedReason }}</p>
        <p role="status" :class="{ result: game.outcome }">{{ status }}</p>
      </div>
      <RefusalNote :text="isConnected ? failure : 'Connection lost. Trying again…'" />
      <WaitingRoom
        v-if="game.status === 'waiting'"
        :game
        :is-seated="heldSeats.length > 0"
        @joined="emit('seatsChanged')"
      />
      <GameBoard v-else :board :game :controls />
      <div v-if="screen && awaitedSeat !== undefined" class="note stack after-hand">
        <p>
          Pass the screen to <bdi>{{ names[awaitedSeat] }}</bdi>. Everybody else, look away.
        </p>
        <AppButton
          kind="primary"
          :is-busy="uncovering.isBusy.value"
          @click="uncovering.run(screen.uncover)"
          >I'm ready</AppButton
        >
        <RefusalNote :text="uncovering.refusal.value" />
      </div>
      <HintNote v-if="hint" :hint :board class="note after-hand" />
      <RefusalNote :text="hinting.refusal.value" />
      <SittingActions
        :game
        :described
        :held-seats
        :is-rematch-offered
        @got-up="emit('seatsChanged')"
      >
        <AppButton
          v-if="described.hasHints && !game.rated && game.status === 'active'"
          kind="quiet"
          class="after-hand"
          :is-busy="hinting.isBusy.value || !game.you?.legal.length"
          @click="game.you?.legal.length && askForHint()"
        >
          Hint
        </AppButton>
      </SittingActions>
    </GlassPanel>
    <div class="stack">
      <GlassPanel v-if="game.status !== 'waiting'" title="Moves"
        ><MoveLog :entries :game :board
      /></GlassPanel>
      <ChatPanel v-if="chat" :chat :game :is-seated="heldSeats.length > 0" />
      <GlassPanel>
        <details>
          <summary>How to play</summary>
          <p class="muted">{{ described.rules }}</p>
        </details>
        <details v-if="game.type === 'dice' && !game.practice">
          <summary>Fair dice</summary>
          <p class="muted">
            Note this commitment. Once the game is over, its replay checks every roll against it.
          </p>
          <code>{{ game.fairness.commitment }}</code>
        </details>
        <ShareLink v-if="game.status !== 'waiting'" label="A link for watchers" />
      </GlassPanel>
    </div>
  </div>
</template>

<style scoped>
.sitting {
  outline: none;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--gap);
}

.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 var(--gap);
}

h1 {
  font-size: 1.35rem;
}

.result {
  color: var(--accent);
  font-size: 1.15rem;
  font-weight: 700;
}

.note {
  padding: 12px 16px;
  border: 1px solid var(--accent);
  border-radius: var(--radius-small);
  background: var(--well);
}

/* The game has gone on, but the table still shows the hand before. */
.sitting:has([data-holds-hand]) .after-hand {
  display: none;
}

code {
  word-break: break-all;
}

h1 small {
  font-size: 0.9rem;
  font-weight: 400;
}

summary {
  font-weight: 700;
  cursor: pointer;
}

details p {
  margin-top: 8px;
}

@media (min-width: 900px) {
  .sitting {
    grid-template-columns: minmax(0, 1fr) 330px;
  }
}
</style>
