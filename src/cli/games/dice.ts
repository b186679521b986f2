import { rollLine } from '../../domain/games/dice/notation.js';
import { isYes } from '../terminal.js';
import type { ConsoleGame, GameOf } from './console-game.js';

type DiceGame = GameOf<'dice'>;

const isManual = ({ options }: DiceGame): boolean => options.dice === 'manual';

export const rollQuestion = ({ state }: DiceGame): string =>
  state.round === 0 ? 'Roll the dice? (y/n):' : 'Roll the dice again? (y/n):';

export const consoleDice: ConsoleGame<DiceGame> = {
  // Each round's lines end with the scores.
  position: () => [],
  prompt: (game) =>
    isManual(game) ? 'Roll your dice and type both, such as 5 4 (n quits):' : rollQuestion(game),
  readMove(line, game) {
    if (!isManual(game)) return isYes(line) ? { type: 'roll' } : null;
    const pair = /^([1-6])[\s,]*([1-6])$/.exec(line);
    return pair && { type: 'roll', dice: pair.slice(1).map(Number) };
  },
  moveText: ({ dice }) => dice?.join(' ') ?? 'y',
  announce: (event, names) => (event.type === 'rolled' ? [rollLine(event, names)] : []),
};
