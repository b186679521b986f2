import type { ConsoleGame, GameOf } from './console-game.js';

type TableGame = GameOf<'texas-holdem' | 'omaha' | 'blackjack' | 'three-card-poker'>;

/** While a finished hand stays on the table, the log has told it, and Enter goes on. */
export const withPauses = <Shown extends TableGame>(
  inHands: ConsoleGame<Shown>,
): ConsoleGame<Shown> => ({
  ...inHands,
  position: (game) => (game.state.paused ? [] : inHands.position(game)),
  prompt: (game) => (game.state.paused ? 'Press Enter for the next hand:' : inHands.prompt(game)),
  readMove(line, game) {
    if (!game.state.paused) return inHands.readMove(line, game);
    return 'ready'.startsWith(line.toLowerCase()) ? { type: 'ready' } : null;
  },
});
