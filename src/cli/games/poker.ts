import { namesAt } from '../live/entry-lines.js';
import type { ConsoleGame, GameOf } from './console-game.js';
import { cardsText, rangeText, readTableMove, type MoveWords } from './table-moves.js';

const WORDS: MoveWords = {
  fold: () => ({ type: 'fold' }),
  check: () => ({ type: 'check' }),
  call: () => ({ type: 'call' }),
  raise: ([to]) => (to === undefined ? null : { type: 'raise', to }),
  bet: ([to]) => (to === undefined ? null : { type: 'raise', to }),
};

export const consolePoker: ConsoleGame<GameOf<'texas-holdem' | 'omaha'>> = {
  position(game) {
    const { state, you, outcome } = game;
    if (outcome !== null) return [];
    const seats = namesAt(game).map((name, seat) => {
      const status =
        state.statuses[seat] === 'playing' ? `bet ${state.bets[seat]}` : state.statuses[seat];
      return `  ${name}${seat === state.button ? ' (button)' : ''}: ${state.stacks[seat]} chips, ${status}`;
    });
    const board = state.board.length === 0 ? '' : `, board ${cardsText(state.board)}`;
    const own = cardsText(you && state.holeCards[you.seat]);
    return [
      `Hand ${state.hand}: pot ${state.pot}${board}`,
      ...seats,
      `You hold ${own} (${state.handName})`,
    ];
  },
  prompt({ you }) {
    const choices = you?.legal.map((move) => {
      if (move.type === 'raise') return rangeText('raise', move);
      return move.type === 'call' ? `call ${move.amount}` : move.type;
    });
    return `Your move (${choices?.join(', ')}):`;
  },
  readMove: (line) => readTableMove(WORDS, line),
  hasSecretReview: true,
  moveText: (move) => (move.type === 'raise' ? `raise ${move.to}` : move.type),
};
