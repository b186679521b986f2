// What the routes that count games over a span of time share.
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { ScanRequest } from '../services/core/scans.js';
import { addressOf } from './requests.js';
import type { Field } from './schemas/fields.js';
import { queryTime } from './schemas/query-time.js';

export const spanFields: Record<'from' | 'to', z.ZodOptional<Field<number>>> = {
  from: queryTime('first')
    .optional()
    .describe('Only games created on or after this ISO 8601 date or time. UTC by default.'),
  to: queryTime('last').optional().describe('Only games created on or before this date or time.'),
};

export const onlyPublicField: z.ZodOptional<z.ZodLiteral<'public'>> = z
  .literal('public')
  .optional()
  .describe(
    'Only the games that `/v1/games` lists. By default unlisted ones count too. Private ones never do.',
  );

export const scanRequestOf = (reply: FastifyReply): ScanRequest => ({
  address: addressOf(reply.request),
  hasHungUp: () => reply.raw.destroyed,
});
