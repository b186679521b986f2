import { z } from 'zod';
import { nameSchema } from '../../../domain/core/player.js';
import type { Services } from '../../../services/services.js';
import { EXAMPLE_ACCOUNT } from '../../openapi/examples.js';
import { json, noContent } from '../../openapi/route-docs.js';
import { addressOf, sessionOf } from '../../requests.js';
import { givenPassword, newPassword, programField, sessionSchema } from '../../schemas/account.js';
import { noQuery } from '../../schemas/fields.js';
import type { App } from '../routes.js';

const common = { tags: ['Accounts'], querystring: noQuery };

// Room for a whole link, which people paste in place of its code.
const MAX_INVITATION_LENGTH = 2_000;

const signInDocs = {
  token: 'unused',
  bodyExamples: { Ann: { name: 'Ann', password: 'change this password' } },
  example: {
    token: `session.${'x'.repeat(43)}`,
    player: { ...EXAMPLE_ACCOUNT, kind: 'account' },
    expiresAt: '2026-02-01T07:43:02.400Z',
  },
} as const;

export function sessionRoutes(app: App, services: Services): void {
  app.post(
    '/v1/accounts',
    {
      schema: {
        ...common,
        operationId: 'signUp',
        summary: 'Create an account',
        body: z.strictObject({
          name: nameSchema,
          password: newPassword,
          program: programField,
          invitation: z
            .string()
            .max(MAX_INVITATION_LENGTH)
            .optional()
            .describe(
              'A code from an admin, where `GET /access.json` asks for one. Otherwise it is ignored.',
            ),
        }),
        response: { 201: json('The account, signed in.', sessionSchema) },
        docs: { ...signInDocs, errors: ['forbidden', 'name-taken'] },
      },
    },
    (request, reply) => {
      reply.code(201);
      return services.signUp(request.body, addressOf(request));
    },
  );

  app.post(
    '/v1/sessions',
    {
      schema: {
        ...common,
        operationId: 'signIn',
        summary: 'Sign in',
        body: z.strictObject({ name: nameSchema, password: givenPassword }),
        response: { 201: json('A new session.', sessionSchema) },
        docs: { ...signInDocs, errors: ['forbidden', 'unauthenticated'] },
      },
    },
    (request, reply) => {
      reply.code(201);
      return services.signIn.signIn(request.body, addressOf(request));
    },
  );

  app.delete(
    '/v1/sessions/current',
    {
      schema: {
        ...common,
        operationId: 'signOut',
        summary: 'Sign out',
        response: { 204: noContent('The session has ended.') },
        docs: { token: 'required', scope: 'session' },
      },
    },
    async (request, reply) => {
      await services.sessions.end(await sessionOf(services, request));
      reply.code(204);
    },
  );
}
