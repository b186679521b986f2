// What the routes that move in a game have in common.
import { z } from 'zod';
import type { Catalog } from '../../domain/core/catalog.js';
import { json, type RouteDocs } from '../openapi/route-docs.js';
import { viewSeatField, type Field } from '../schemas/fields.js';
import { schemasOf } from '../schemas/of-catalog.js';
import { gameParams } from './routes.js';

export const writeDocs = {
  token: 'required',
  scope: 'play',
  isIdempotent: true,
  hasText: true,
  errors: [
    'not-found',
    'not-your-turn',
    'game-over',
    'game-not-started',
    'stale-version',
    'illegal-move',
  ],
} satisfies Partial<RouteDocs>;

type GameWriteSchema = Readonly<{
  tags: string[];
  params: typeof gameParams;
  querystring: Field<{ seat?: number }>;
  response: { 200: ReturnType<typeof json> };
}>;

export const gameWriteSchema = (catalog: Catalog): GameWriteSchema => ({
  tags: ['Play'],
  params: gameParams,
  querystring: z.strictObject({ seat: viewSeatField }),
  response: { 200: json('The game after the write, which is on disk.', schemasOf(catalog).game) },
});
