import type { ConsoleGame, GameOf } from './console-game.js';
import { asBet, cardsText, rangeText, readTableMove, type MoveWords } from './table-moves.js';

type Game = GameOf<'blackjack'>;

const WORDS: MoveWords = {
  bet: ([amount]) => (amount === undefined ? null : { type: 'bet', amount }),
  hit: () => ({ type: 'hit' }),
  stand: () => ({ type: 'stand' }),
  double: () => ({ type: 'double' }),
  split: () => ({ type: 'split' }),
  surrender: () => ({ type: 'surrender' }),
  // Not yes and no, because no quits the game.
  insure: () => ({ type: 'insurance', take: true }),
  decline: () => ({ type: 'insurance', take: false }),
};

function moveText(move: NonNullable<Game['you']>['legal'][number]): string {
  if (move.type === 'insurance') return move.take ? 'insure' : 'decline';
  return move.type === 'bet' ? `bet ${move.amount}` : move.type;
}

export const consoleBlackjack: ConsoleGame<Game> = {
  position({ state, you, outcome }) {
    if (outcome !== null || you === null) return [];
    const hand = state.playerHands[you.seat]?.[state.activeHand?.index ?? 0];
    if (hand === undefined) return [`Chips: ${state.stacks[you.seat]}`];
    const total = `${hand.soft ? 'soft ' : ''}${hand.total}`;
    return [`You have ${cardsText(hand.cards)} (${total}) against ${cardsText(state.dealer)}`];
  },
  prompt({ you }) {
    const choices = you?.legal.map((move) =>
      move.type === 'bet' ? rangeText('bet', move) : moveText(move),
    );
    return `Your move (${choices?.join(', ')}):`;
  },
  readMove: (line) => readTableMove(WORDS, asBet('bet', line)),
  moveText,
};
