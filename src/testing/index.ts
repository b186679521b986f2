// `parlour/testing`. What is exported here is released for good.
import { catalogOf } from '../domain/games/catalog.js';
import type { GameType } from '../domain/core/define-game.js';
import type { Tagged } from '../domain/core/vocabulary.js';
import { guardedGame } from '../domain/games/own/guarded-game.js';
import type { StoredState } from '../domain/games/own/stored.js';
import { ensure, PROPERTIES } from './properties.js';
import { playAtRandom, withSeed } from './random-play.js';
import { checkSecrecy, type Secrecy } from './secrecy.js';

export interface CheckOptions<State = unknown, Move = unknown> extends Secrecy<State> {
  /** How many games to play. 40 unless given. */
  readonly runs?: number;
  /** The first game's, and each further game has the next. 1 unless given. */
  readonly seed?: number;
  /** Each game takes one of these, as a caller would send it. The defaults unless given. */
  readonly options?: readonly object[];
  /** Moves to try at every point, legal or not. Unless given, those made elsewhere in the game. */
  readonly strayMoves?: readonly Move[];
}

/** Plays seeded random games, and throws with the seed and the cause at the first fault. */
export function checkGame<State, Move extends Tagged>(
  game: GameType<State, Move, Tagged, unknown, unknown, Tagged>,
  check: CheckOptions<NoInfer<State>, NoInfer<Move>> = {},
): void {
  const { runs = 40, seed: firstSeed = 1, options = [{}], strayMoves = [] } = check;
  ensure(Number.isInteger(runs) && runs >= 1, 'runs must be a whole number from 1.');
  ensure(Number.isSafeInteger(firstSeed), 'seed must be a whole number.');
  ensure(Array.isArray(options) && options.length > 0, 'options must be a list, such as [{}].');
  const rules = catalogOf([game]).rulesOf(game.type);
  const guarded = guardedGame(game);
  // Most games are played out, or one that only resigning can end would pass.
  const plan = { rules, options, strayMoves, resignsInOneOf: 4 };

  for (let seed = firstSeed; seed < firstSeed + runs; seed += 1) {
    withSeed(game.type, seed, () => {
      const played = playAtRandom(plan, seed);
      for (const property of Object.values(PROPERTIES)) property(played);
      checkSecrecy(game, played, check);
      for (const { game: before, action } of played.steps)
        guarded.evaluate?.((before.position.state as StoredState).own, action.seat);
    });
  }
}
