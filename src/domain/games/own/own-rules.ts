// Makes `Rules` of a game of one's own: as of a built-in game, but guarded and stored in its own way.
import { compileRules } from '../../core/compile-rules.js';
import type { GameType } from '../../core/define-game.js';
import { hasSecrets, type CompleteGame } from '../../core/game-defaults.js';
import type { Rules } from '../../core/rules.js';
import { botLevelsOf } from '../../core/rules-engine.js';
import { guardedGame } from './guarded-game.js';
import { ownEngine } from './own-engine.js';
import { storedGame } from './stored-game.js';
import type { StoredState } from './stored.js';

const URL_OR_ABSOLUTE_PATH = /^([a-z]+:|[\\/])/i;

/** A relative path starts from the game's module, if that is a URL. */
function boardOf({ board, module }: GameType): string | undefined {
  const [place, base] = [board?.toString(), module?.toString()];
  if (place === undefined || URL_OR_ABSOLUTE_PATH.test(place) || !base?.startsWith('file:'))
    return place;
  return new URL(place.split('/').map(encodeURIComponent).join('/'), base).href;
}

/** A state whose shape has changed under the same `format` would else fail every list that it is in. */
function fitsRules(game: CompleteGame): (state: Partial<StoredState>) => boolean {
  const known = new WeakMap<object, boolean>();
  function canShow({ own }: Partial<StoredState>): boolean {
    try {
      return own !== undefined && game.view(own, null) !== undefined;
    } catch {
      return false;
    }
  }
  return (state) => {
    const fits = known.get(state) ?? canShow(state);
    known.set(state, fits);
    return fits;
  };
}

/** `game` must have been checked. Whoever serves a file can give its games their `module`. */
export function ownRules(game: GameType, module: GameType['module'] = game.module): Rules {
  const guarded = guardedGame(game);
  const engine = ownEngine(game, guarded, module);
  return {
    ...compileRules(storedGame(guarded, game)),
    engine,
    botLevels: botLevelsOf(engine),
    page: {
      board: boardOf(game),
      hasSecrets: hasSecrets(game) || game.viewMove !== undefined,
      listsEveryMove: game.refusal === undefined,
    },
    mayNeverEnd: true,
    canContinue: fitsRules(guarded),
  };
}
