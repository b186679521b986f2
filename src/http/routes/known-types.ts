// Game types in a path or a query.
import { z } from 'zod';
import { DEFAULT_TYPE } from '../../domain/games/built-in.js';
import type { Catalog } from '../../domain/core/catalog.js';
import type { Rules } from '../../domain/core/rules.js';
import { excerpt, invalidField, problem } from '../../services/core/problem.js';
import type { Services } from '../../services/services.js';
import type { Field } from '../schemas/fields.js';

export const typeParams: Field<{ type: string }> = z.object({
  type: z.string().meta({ description: 'A game type.', examples: [DEFAULT_TYPE] }),
});

export function requireType(catalog: Catalog, type: string): Rules {
  const rules = catalog.find(type);
  if (rules !== undefined) return rules;
  throw problem(
    'not-found',
    `There is no game type "${excerpt(type)}". There are: ${catalog.names.join(', ')}.`,
  );
}

/** Its handler must call `requireTypeFilter`. */
export const typeFilter = ({ names }: Catalog): z.ZodOptional<z.ZodString> =>
  z
    .string()
    .meta({ enum: [...names] })
    .optional();

/** A filter may also name a type that is no longer registered, if games of it are stored. */
export async function requireTypeFilter(services: Services, type?: string): Promise<void> {
  const { names } = services.catalog;
  if (type === undefined || names.includes(type)) return;
  if ((await services.countGames()).some((stored) => stored.type === type)) return;
  throw invalidField('type', `Expected ${names.map((name) => `"${name}"`).join(' or ')}.`);
}
