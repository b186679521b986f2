import { z } from 'zod';
import { GUESTS, OPEN_ACCESS, READS, SIGN_UPS } from '../../../domain/club/access.js';
import type { Services } from '../../../services/services.js';
import { json } from '../../openapi/route-docs.js';
import { noQuery } from '../../schemas/fields.js';
import { named } from '../../schemas/names.js';
import type { App } from '../routes.js';

const accessSchema = z
  .object({
    signUps: z.enum(SIGN_UPS).describe('With `invite`, creating an account needs `invitation`.'),
    guests: z.enum(GUESTS).describe('With `off`, creating, joining and importing need an account.'),
    reads: z
      .enum(READS)
      .describe('With `members`, all under `/v1` but signing up and in needs a token.'),
  })
  .apply(named('Access'));

export function accessRoutes(app: App, services: Services): void {
  app.get(
    '/access.json',
    {
      schema: {
        operationId: 'getAccess',
        summary: 'Ask who may sign up, play and read',
        description: 'It is outside `/v1`, and never needs a token.',
        tags: ['Server'],
        querystring: noQuery,
        response: { 200: json("The operator's settings.", accessSchema) },
        docs: { token: 'unused', example: OPEN_ACCESS },
      },
    },
    () => services.access,
  );
}
