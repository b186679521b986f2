import { computed, type ComputedRef, type Ref } from 'vue';
import type { Game } from '../../client/index.js';
import { refOf, spectatorRefOf } from '../api/seats.js';
import { client } from '../api/session.js';
import { useOwnGame } from '../my-games/use-own-game.js';
import { useGameSounds } from '../sounds/use-game-sounds.js';
import { hasCompany, hasStarted, statusOf } from './status.js';
import { useAwaySeats } from './use-away-seats.js';
import { useChat, type Chat } from './use-chat.js';
import { useControls } from './use-controls.js';
import { useLasting } from './use-lasting.js';
import { useLiveGame } from './use-live-game.js';
import { useSharedScreen } from './use-shared-screen.js';
import { useTakeback, type Takeback } from './use-takeback.js';

export type Sitting = ReturnType<typeof useControls> &
  Readonly<{
    /** As this screen may show it now. */
    game: Readonly<Ref<Game>>;
    status: ComputedRef<string>;
    live: ReturnType<typeof useLiveGame>;
    screen: ReturnType<typeof useSharedScreen> | undefined;
    chat: Chat | undefined;
    takeback: Takeback;
  }>;

const SLOW_MOVE_MS = 700;

/** A game's live state and commands, for a page that holds `heldSeats`. */
export function useSitting(first: Game, heldSeats: readonly number[], isShared: boolean): Sitting {
  const live = useLiveGame(client.value, (isShared ? spectatorRefOf : refOf)(first.id), first);
  const screen = isShared ? useSharedScreen(live.game, heldSeats) : undefined;
  const game = screen?.shown ?? live.game;
  const show = screen?.show ?? live.show;
  const playing = useControls(game, heldSeats, show);
  const takeback = useTakeback(game, show);

  // Until a rematch starts, the others are still at the table of the game before.
  const chatId = computed(() =>
    hasStarted(game.value) ? first.id : (first.rematchOf ?? first.id),
  );
  const chat = hasCompany(first, heldSeats) ? useChat(chatId, game, heldSeats) : undefined;

  useGameSounds(live.game, heldSeats, chat?.news);
  useOwnGame(live.game, heldSeats);
  const awaySeats = useAwaySeats(live.game, heldSeats);

  const isMoveSlow = useLasting(
    computed(() => playing.commands.value.isBusy),
    SLOW_MOVE_MS,
  );
  const status = computed(() =>
    isMoveSlow.value ? 'Sending your move…' : statusOf(game.value, heldSeats, awaySeats.value),
  );
  return { ...playing, game, status, live, screen, chat, takeback };
}
