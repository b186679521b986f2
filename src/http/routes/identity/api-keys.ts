import { z } from 'zod';
import { DEFAULT_SCOPES, SCOPES } from '../../../domain/core/player.js';
import { lineOfText } from '../../../domain/core/text.js';
import type { KeyView } from '../../../services/identity/api-keys.js';
import type { Services } from '../../../services/services.js';
import { json, noContent } from '../../openapi/route-docs.js';
import { keyedRequestOf, sessionOf, tokenOf } from '../../requests.js';
import { idParams, noQuery, pageFields, pageOf, timeField } from '../../schemas/fields.js';
import { named } from '../../schemas/names.js';
import type { App } from '../routes.js';

const common = { tags: ['Back ends'] };

const scopesField = z.array(z.enum(SCOPES));

const keyShape = {
  id: z.string(),
  name: z.string(),
  scopes: scopesField,
  createdAt: timeField(),
  lastUsedAt: timeField().nullable().describe('To within a minute. Null until the first use.'),
};

const keySchema = z.object(keyShape).apply(named('ApiKey'));

const newKeySchema = z
  .object({
    ...keyShape,
    key: z.string().describe('Send it as a bearer token. It is shown only now.'),
  })
  .apply(named('CreatedApiKey'));

const EXAMPLE: KeyView = {
  id: '0c6f6f0e-5d0b-4f6b-8a43-7d1c2b9e4a55',
  name: 'Chat bot',
  scopes: ['read', 'play'],
  createdAt: '2026-01-02T07:43:02.400Z',
  lastUsedAt: null,
};

export function apiKeyRoutes(app: App, services: Services): void {
  app.post(
    '/v1/me/keys',
    {
      schema: {
        ...common,
        operationId: 'createKey',
        summary: 'Create an API key',
        description: "A key goes where a session's token goes, and does not expire.",
        querystring: noQuery,
        body: z.strictObject({
          name: lineOfText("A key's name", 60),
          scopes: scopesField
            .min(1, 'A key needs at least one scope.')
            .default([...DEFAULT_SCOPES]),
        }),
        response: { 201: json('The key.', newKeySchema) },
        docs: {
          token: 'required',
          scope: 'session',
          isIdempotent: true,
          errors: ['limit-reached'],
          bodyExamples: { 'For a chat bot': { name: EXAMPLE.name, scopes: EXAMPLE.scopes } },
          example: { ...EXAMPLE, key: `key.${'x'.repeat(43)}` },
        },
      },
    },
    async (request, reply) => {
      const session = await sessionOf(services, request);
      const keyed = keyedRequestOf(request, { kind: 'account', session }, null);
      const token = tokenOf(request) ?? '';
      const key = await services.apiKeys.create({ session, token, keyed }, request.body);
      reply.code(201).header('cache-control', 'no-store');
      return key;
    },
  );

  app.get(
    '/v1/me/keys',
    {
      schema: {
        ...common,
        operationId: 'listKeys',
        summary: 'List your API keys',
        querystring: z.strictObject(pageFields),
        response: { 200: json('Oldest first.', pageOf(keySchema)) },
        docs: {
          token: 'required',
          scope: 'session',
          example: { items: [EXAMPLE], nextCursor: null },
        },
      },
    },
    async (request) => services.apiKeys.list(await sessionOf(services, request), request.query),
  );

  app.delete(
    '/v1/me/keys/:id',
    {
      schema: {
        ...common,
        operationId: 'deleteKey',
        summary: 'End an API key',
        params: idParams("The key's id.", EXAMPLE.id),
        querystring: noQuery,
        response: { 204: noContent('The key has ended, and so have its open streams.') },
        docs: { token: 'required', scope: 'session', errors: ['not-found'] },
      },
    },
    async (request, reply) => {
      await services.apiKeys.delete(await sessionOf(services, request), request.params.id);
      reply.code(204);
    },
  );
}
