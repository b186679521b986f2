// boardgame.io's MCTSBot as a player of one of our definitions, for two seats and without chance.
import { createRequire } from 'node:module';

// It reads this as it runs, and otherwise checks every state.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { InitializeGame } = require('boardgame.io/internal');

/** Longer than any of these games. Its default of 50 would cut playouts of Othello short. */
const PLAYOUT_DEPTH = 100;

/** The very functions that our search calls, so that neither side has the quicker rules. */
function peerGame(game, start) {
  const mover = ({ G }) => (game.result(G) ? 0 : game.toAct(G)[0]);
  return {
    setup: () => structuredClone(start),
    disableUndo: true,
    // The state comes as an argument, because reading it through Immer's draft is far slower.
    moves: { play: (_, state, move, seat) => game.apply(state, move, { seat }).state },
    turn: { maxMoves: 1, order: { first: mover, next: mover } },
    endIf({ G }) {
      const scores = game.result(G)?.scores;
      if (scores === undefined) return undefined;
      return scores[0] === scores[1]
        ? { draw: true }
        : { winner: scores[0] > scores[1] ? '0' : '1' };
    },
  };
}

/** `onMove` is told how many iterations each move got. */
export const peerPlayer =
  (game, newBudget, onMove) =>
  async ({ state, seat, random }) => {
    const definition = peerGame(game, state);
    const start = InitializeGame({ game: definition, numPlayers: 2 });
    const bot = new MCTSBot({
      game: definition,
      seed: random.below(2 ** 32),
      playoutDepth: PLAYOUT_DEPTH,
      enumerate: (G, { gameover, currentPlayer }) =>
        gameover
          ? []
          : game
              .legalMoves(G, Number(currentPlayer))
              .map((move) => ({ move: 'play', args: [G, move, Number(currentPlayer)] })),
      // It knows no clock, but compares its count with this value before each iteration.
      iterations: () => ({ valueOf: () => (budget.usedShare() < 1 ? Infinity : 1) }),
    });
    const budget = newBudget();
    const { action, metadata } = await bot.play(start, String(seat));
    onMove(metadata.visits);
    return action.payload.args[1];
  };
