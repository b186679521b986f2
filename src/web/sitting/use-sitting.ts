import { computed, type ComputedRef, type Ref } from 'vue';
import type { Game } from '../../client/index.js';
import { refOf } from '../api/seats.js';
import { anonymous, client } from '../api/session.js';
import { statusOf } from './status.js';
import { useChat, type Chat } from './use-chat.js';
import { useControls } from './use-controls.js';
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
    isRematchOffered: ComputedRef<boolean>;
  }>;

/** A game's live state and commands, for a page that holds `heldSeats`. */
export function useSitting(first: Game, heldSeats: readonly number[], isShared: boolean): Sitting {
  const live = isShared
    ? useLiveGame(anonymous, first.id, first)
    : useLiveGame(client.value, refOf(first.id), first);
  const screen = isShared ? useSharedScreen(live.game, heldSeats) : undefined;
  const game = screen?.shown ?? live.game;
  const commands = useControls(game, screen?.show ?? live.show);

  const hasCompany = first.players.some(
    ({ seat, kind }) => kind !== 'bot' && !heldSeats.includes(seat),
  );
  const chat = hasCompany ? useChat(first.id) : undefined;
  const isRematchOffered = computed(
    () =>
      chat?.lines.value.some(({ rematchId, seat }) => rematchId && !heldSeats.includes(seat)) ??
      false,
  );

  const status = computed(() => statusOf(game.value, heldSeats));
  return { ...commands, game, status, live, screen, chat, isRematchOffered };
}
