// Finds what is wrong with a game of one's own before it is served.
import { z } from 'zod';
import type { GameType } from '../../core/define-game.js';
import { hidesState } from '../../core/game-defaults.js';
import { isObject } from '../../core/json.js';
import type { Rules } from '../../core/rules.js';
import { thrownText } from '../../core/rules-fault.js';
import { shapeFlaw } from './definition-shape.js';
import { DefinitionError } from './faults.js';
import { canReview } from './own-engine.js';
import { ownRules } from './own-rules.js';
import { tryOut } from './try-out.js';

/** A type's name is also the path of its page. */
const PATHS_IN_USE = new Set([
  'account',
  'assets',
  'docs',
  'health',
  'history',
  'leaderboards',
  'lobby',
  'metrics',
  'players',
  'v1',
]);

const FORMATS_IN_USE = ['text', 'csv', 'ndjson'];

function schemaFlaw(name: string, given: z.ZodType | undefined): string | null {
  if (given === undefined) return null;
  try {
    for (const io of ['input', 'output'] as const) {
      const json = JSON.stringify(z.toJSONSchema(given, { io }));
      if (json.includes('"$ref":"#'))
        return `schemas.${name} is recursive or has a part with an id, which Parlour cannot put in OpenAPI`;
    }
    return null;
  } catch (error) {
    return `schemas.${name} cannot be written as OpenAPI (${thrownText(error)})`;
  }
}

/** A member that needs another. */
function pairingFlaw(game: GameType): string | null {
  if (hidesState(game) && !game.viewEvent)
    return 'it has view, so it needs viewEvent too, or its events would tell what its view hides';
  if (game.hasLeft && !game.leave) return 'it has hasLeft, so it needs leave too';
  if (game.schemas.shownMove && !game.refusal)
    return 'it has schemas.shownMove, so it needs refusal too, or only its listed moves could be made';
  if (game.review && !canReview(game, game.module))
    return 'review needs judge, as the search reviews only a game with module and without secrets';
  return null;
}

function fileFormatFlaw(
  { fileFormat, hasPerfectInformation }: GameType,
  others: readonly Rules[],
): string | null {
  if (fileFormat === undefined) return null;
  const { name } = fileFormat;
  if (FORMATS_IN_USE.includes(name)) return `every game has the format "${name}" already`;
  if (fileFormat.read === undefined) return null;
  if (!hasPerfectInformation)
    return 'fileFormat.read needs hasPerfectInformation, as moves alone do not repeat a game of chance';
  const other = others.find((rules) => rules.fileFormat?.name === name);
  return other ? `fileFormat.read needs a name of its own, and ${other.type} has "${name}"` : null;
}

function meaningFlaw(game: GameType, others: readonly Rules[]): string | null {
  const { type, schemas } = game;
  if (others.some((other) => other.type === type)) return 'another game has that type';
  if (PATHS_IN_USE.has(type)) return `the server has a path of its own at /${type}`;
  const flaws = Object.entries(schemas).map(([name, given]) => schemaFlaw(name, given));
  const flaw = [pairingFlaw(game), fileFormatFlaw(game, others), ...flaws].find(
    (found) => found !== null,
  );
  if (flaw !== undefined) return flaw;
  return schemas.options?.safeParse({}).success === false
    ? 'schemas.options must accept {}, so each option needs a default'
    : null;
}

/** Throws a `DefinitionError`. `index` is the game's place in its list, and `others` the types before it. */
export function checkedRules(given: unknown, index: number, others: readonly Rules[]): Rules {
  const game = given as GameType;
  const flaw = shapeFlaw(given) ?? meaningFlaw(game, others);
  if (flaw !== null) {
    const name = isObject(given) && typeof given.type === 'string' ? given.type : index;
    throw new DefinitionError(name, flaw);
  }
  const rules = ownRules(game);
  tryOut(game, rules);
  return rules;
}
