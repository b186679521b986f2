// Names each game type's schemas for OpenAPI.
import { z } from 'zod';
import { GAME_TYPES } from '../../domain/built-in.js';
import type { Rules } from '../../domain/rules.js';

export type TypeSchemas = Required<Rules['schemas']> & Readonly<{ rules: Rules; prefix: string }>;

const pascalCase = (type: string): string =>
  type.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase());

export const TYPE_SCHEMAS: readonly TypeSchemas[] = GAME_TYPES.map((rules) => {
  const prefix = pascalCase(rules.type);
  const { options, shownMove, event, view } = rules.schemas;
  const move = rules.schemas.move.meta({ id: `${prefix}Move` });
  return {
    rules,
    prefix,
    options: options.meta({ id: `${prefix}Options` }),
    move,
    shownMove: shownMove?.meta({ id: `${prefix}ShownMove` }) ?? move,
    event: event.meta({ id: `${prefix}Event` }),
    view: view.meta({ id: `${prefix}State` }),
  };
});

export const anyMoveSchema: z.ZodType = z.union(TYPE_SCHEMAS.map(({ move }) => move));

export const anyShownMoveSchema: z.ZodType = z.union(
  TYPE_SCHEMAS.map(({ shownMove }) => shownMove),
);

/** Where OpenAPI has a named schema: as it is answered, or as it is sent. */
export const refTo = (schema: z.ZodType, suffix: '' | 'Input' = ''): string =>
  `#/components/schemas/${schema.meta()?.id}${suffix}`;

// Which schema a move must fit depends on the game, so it is checked once the game is loaded.
export const moveField: z.ZodUnknown = z
  .unknown()
  .refine(
    (move) => move !== undefined,
    'This field is required. Send one of the moves in you.legal.',
  )
  .meta({ anyOf: TYPE_SCHEMAS.map(({ move }) => ({ $ref: refTo(move, 'Input') })) });
