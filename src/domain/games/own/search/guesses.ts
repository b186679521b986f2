// The search's only way to the true state of a game with secrets.
import type { Chance, GameType } from '../../../core/define-game.js';
import { chanceOf, shuffled, type Random } from '../../../core/random.js';
import { RulesFault } from '../../../core/rules-fault.js';
import { isSameJson } from '../../../core/json.js';
import type { SearchTurn } from './turn.js';

/** Long lists of moves are slow to compare, so only the first guesses have theirs checked. */
const LEGAL_CHECKS = 20;

/** It sorts before it shuffles, so that the hidden order of the items cannot show in the result. */
const blindChance = (random: Random): Chance => ({
  ...chanceOf(random),
  shuffled(items) {
    const sorted = items
      .map((item) => ({ item, text: JSON.stringify(item) }))
      .sort((one, other) => Number(one.text > other.text) - Number(one.text < other.text));
    return shuffled(sorted, random).map(({ item }) => item);
  },
});

/** Each call of the answer gives a state that, for all the seat knows, may be the true one. */
export function guesser(
  game: GameType,
  { state, seat }: SearchTurn,
  random: Random,
): () => unknown {
  const fault = (breach: string): never => {
    throw new RulesFault(game.type, breach);
  };
  const chance = blindChance(random);
  const view = game.view?.(state, seat);
  const legal = game.legalMoves(state, seat);
  let count = 0;

  return () => {
    const guess = game.redeal?.(state, seat, chance);
    if (guess === undefined) return fault('redeal gave no state, which the search needs');
    if (!isSameJson(game.view?.(guess, seat), view))
      return fault(`redeal changed the view of seat ${seat}, for which it dealt`);
    count += 1;
    if (count <= LEGAL_CHECKS && !isSameJson(game.legalMoves(guess, seat), legal))
      return fault(`redeal changed the legal moves of seat ${seat}, for which it dealt`);
    return guess;
  };
}
