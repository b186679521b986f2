import type { ConsoleGame, GameOf } from './console-game.js';
import { asBet, cardsText, rangeText, readTableMove, type MoveWords } from './table-moves.js';

const WORDS: MoveWords = {
  bet: ([ante, pairPlus]) => (ante === undefined ? null : { type: 'bet', ante, pairPlus }),
  play: () => ({ type: 'play' }),
  fold: () => ({ type: 'fold' }),
};

export const consoleThreeCardPoker: ConsoleGame<GameOf<'three-card-poker'>> = {
  position({ state, you, outcome }) {
    if (outcome !== null || you === null) return [];
    const cards = state.holeCards[you.seat];
    return [
      cards
        ? `You hold ${cardsText(cards)} (${state.handNames[you.seat]})`
        : `Chips: ${state.stacks[you.seat]}`,
    ];
  },
  prompt({ you }) {
    const bet = you?.legal.find((move) => move.type === 'bet');
    return bet
      ? `Your ante (${rangeText('bet', bet)}; a second amount is for Pair Plus):`
      : 'Your move (play, fold):';
  },
  readMove: (line) => readTableMove(WORDS, asBet('bet', line)),
  moveText: (move) => (move.type === 'bet' ? `bet ${move.ante}` : move.type),
};
