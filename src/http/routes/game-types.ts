import { z } from 'zod';
import { DEFAULT_TYPE, findRules, rulesOf } from '../../domain/built-in.js';
import type { Rules } from '../../domain/rules.js';
import { Cursors } from '../../services/paging.js';
import { excerpt, problem } from '../../services/problem.js';
import type { Services } from '../../services/services.js';
import { json } from '../openapi/route-docs.js';
import {
  noQuery,
  pageFields,
  pageOf,
  TYPE_NAMES,
  typeName,
  type Field,
} from '../schemas/fields.js';
import { describeType, gameTypeSchema } from '../schemas/game-type.js';
import type { App } from './routes.js';

const CURSORS = new Cursors('game-types', typeName());

export const typeParams: Field<{ type: string }> = z.object({
  type: z.string().meta({ description: 'A game type.', examples: [DEFAULT_TYPE] }),
});

export function requireType(type: string): Rules {
  const rules = findRules(type);
  if (rules !== undefined) return rules;
  throw problem(
    'not-found',
    `There is no game type "${excerpt(type)}". There are: ${TYPE_NAMES.join(', ')}.`,
  );
}

export function gameTypeRoutes(app: App, { thinkers }: Services): void {
  const describe = (rules: Rules): object => describeType(rules, thinkers.levelsFor(rules));
  const example = describe(rulesOf(DEFAULT_TYPE));

  app.get(
    '/v1/game-types',
    {
      schema: {
        operationId: 'listGameTypes',
        summary: 'List the game types',
        tags: ['Server'],
        querystring: z.strictObject(pageFields),
        response: { 200: json('The games that can be played here.', pageOf(gameTypeSchema)) },
        docs: { token: 'unused', example: { items: [example], nextCursor: null } },
      },
    },
    ({ query }) => {
      const { items, nextCursor } = CURSORS.pageOfList(TYPE_NAMES, query);
      return { items: items.map(rulesOf).map(describe), nextCursor };
    },
  );

  app.get(
    '/v1/game-types/:type',
    {
      schema: {
        operationId: 'getGameType',
        summary: 'Fetch a game type',
        tags: ['Server'],
        params: typeParams,
        querystring: noQuery,
        response: { 200: json('Its seats, rules, options and moves.', gameTypeSchema) },
        docs: { token: 'unused', errors: ['not-found'], example },
      },
    },
    ({ params }) => describe(requireType(params.type)),
  );
}
