// What `parlour check` can tell of a game's secrets. Only its author knows what they are.
import type { GameType } from '../../domain/core/define-game.js';
import { hasSecrets, hidesState } from '../../domain/core/game-defaults.js';
import { isObject, isSameJson } from '../../domain/core/json.js';
import { chanceOf } from '../../domain/core/random.js';
import { guardedGame } from '../../domain/games/own/guarded-game.js';
import type { StoredState } from '../../domain/games/own/stored.js';
import { playAtRandom, randomOf } from '../../testing/random-play.js';
import { randomPlanOf, type Trial } from './check-trial.js';

const GAMES = 3;

const fieldsOf = (value: unknown): Readonly<Record<string, unknown>> =>
  isObject(value) ? value : {};

/** The state's fields that a redeal has changed, and the others that a view does not show as they are. */
function redealtFields(game: GameType, trial: Trial): Record<'dealt' | 'kept', string[]> {
  const guarded = guardedGame(game);
  const random = chanceOf(randomOf(trial.firstSeed, 'redeals'));
  const plan = { ...randomPlanOf(trial), resignsInOneOf: GAMES };
  const [dealt, unseen] = [new Set<string>(), new Set<string>()];
  for (let seed = trial.firstSeed; seed < trial.firstSeed + GAMES; seed += 1) {
    for (const { game: before, action } of playAtRandom(plan, seed).steps) {
      const { own } = before.position.state as StoredState;
      const view = fieldsOf(guarded.view(own, action.seat));
      const redealt = fieldsOf(guarded.redeal?.(own, action.seat, random));
      for (const [name, value] of Object.entries(fieldsOf(own))) {
        if (!isSameJson(value, redealt[name])) dealt.add(name);
        if (!isSameJson(value, view[name])) unseen.add(name);
      }
    }
  }
  return { dealt: [...dealt], kept: [...unseen].filter((name) => !dealt.has(name)) };
}

function redealLines(game: GameType, trial: Trial): string[] {
  if (!hidesState(game)) return [];
  if (game.redeal === undefined)
    return ['Without redeal, nothing shows that the view keeps its secrets.'];
  const { dealt, kept } = redealtFields(game, trial);
  if (dealt.length === 0) return ['redeal changes nothing, so the bots see every secret.'];
  const seen =
    kept.length > 0 ? `, and never ${kept.join(', ')}, which the bots therefore see` : '';
  return [`redeal changes ${dealt.join(', ')}${seen}.`];
}

export const secrecyLines = (game: GameType, trial: Trial): string[] =>
  hasSecrets(game)
    ? [
        ...redealLines(game, trial),
        'Events and moves are not checked for secrets here. For that, give checkGame its option secrets.',
      ]
    : [];
