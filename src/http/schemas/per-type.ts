// Names each game type's schemas for OpenAPI.
import { z } from 'zod';
import { BOT_LEVELS } from '../../domain/core/bots.js';
import type { Rules } from '../../domain/core/rules.js';
import { refTo, type SchemaNames } from './names.js';

export type TypeSchemas = Required<Rules['schemas']> &
  Readonly<{
    rules: Rules;
    /** Calls a schema `pattern`, with the type's name in place of the `*`. */
    name: <Schema extends z.ZodType>(pattern: string, schema: Schema) => Schema;
  }>;

export function typeSchemas(names: SchemaNames, rules: Rules): TypeSchemas {
  const name: TypeSchemas['name'] = (pattern, schema) => names.addFor(rules.type, pattern, schema);
  const { options, shownMove, event, view } = rules.schemas;
  const move = name('*Move', rules.schemas.move);
  return {
    rules,
    name,
    options: name('*Options', options),
    move,
    shownMove: shownMove ? name('*ShownMove', shownMove) : move,
    event: name('*Event', event),
    view: name('*State', view),
  };
}

// Which schema a move must fit depends on the game, so it is checked once the game is loaded.
export const moveField = (types: readonly TypeSchemas[]): z.ZodUnknown =>
  z
    .unknown()
    .refine(
      (move) => move !== undefined,
      'This field is required. Send one of the moves in you.legal.',
    )
    .meta({ anyOf: types.map(({ move }) => ({ $ref: refTo(move, 'Input') })) });

/** Parlour's levels, and those that the games add. */
export const botLevelField = (types: readonly TypeSchemas[]): z.ZodType =>
  z.enum([...new Set([...BOT_LEVELS, ...types.flatMap(({ rules }) => rules.botLevels)])]);
