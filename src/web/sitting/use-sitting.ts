import { computed, type ComputedRef, type Ref } from 'vue';
import type { Game } from '../../client/index.js';
import { refOf } from '../api/seats.js';
import { anonymous, client } from '../api/session.js';
import { useGameSounds } from '../sounds/use-game-sounds.js';
import { hasCompany, statusOf } from './status.js';
import { useAwaySeats } from './use-away-seats.js';
import { useChat, type Chat } from './use-chat.js';
import { useControls } from './use-controls.js';
import { useLasting } from './use-lasting.js';
import { useLiveGame } from './use-live-game.js';
import { useSharedScreen } from './use-shared-screen.js';

type Sitting = ReturnType<typeof useControls> &
  Readonly<{
    /** As this screen may show it now. */
    game: Readonly<Ref<Game>>;
    status: ComputedRef<string>;
    live: ReturnType<typeof useLiveGame>;
    screen: ReturnType<typeof useSharedScreen> | undefined;
    chat: Chat | undefined;
  }>;

const SLOW_MOVE_MS = 700;

/** A game's live state and commands, for a page that holds `heldSeats`. */
export function useSitting(first: Game, heldSeats: readonly number[], isShared: boolean): Sitting {
  const live = isShared
    ? useLiveGame(anonymous, first.id, first)
    : useLiveGame(client.value, refOf(first.id), first);
  const screen = isShared ? useSharedScreen(live.game, heldSeats) : undefined;
  const game = screen?.shown ?? live.game;
  const playing = useControls(game, heldSeats, screen?.show ?? live.show);

  const chatId = computed(() => first.id);
  const chat = hasCompany(first, heldSeats) ? useChat(chatId, game, heldSeats) : undefined;

  useGameSounds(live.game, heldSeats, chat?.news);
  const awaySeats = useAwaySeats(live.game, heldSeats);

  const isMoveSlow = useLasting(
    computed(() => playing.commands.value.isBusy),
    SLOW_MOVE_MS,
  );
  const status = computed(() =>
    isMoveSlow.value ? 'Sending your move…' : statusOf(game.value, heldSeats, awaySeats.value),
  );
  return { ...playing, game, status, live, screen, chat };
}
