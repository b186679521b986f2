import { z } from 'zod';
import { nameSchema } from '../../../domain/core/player.js';
import { lineOfText } from '../../../domain/core/text.js';
import type { DossierView } from '../../../services/moderation/dossiers.js';
import type { Services } from '../../../services/services.js';
import { EXAMPLE_PLAYER_ID } from '../../openapi/examples.js';
import { json } from '../../openapi/route-docs.js';
import { addressOf, adminOf } from '../../requests.js';
import { adminPlayerSchema } from '../../schemas/admin-player.js';
import { noQuery, pageFields, pageOf, queryBoolean } from '../../schemas/fields.js';
import { playerParams, type App } from '../routes.js';
import { ADMIN_ACCESS, ADMIN_TAGS } from './common.js';

const EXAMPLE: DossierView = {
  id: EXAMPLE_PLAYER_ID,
  name: 'John',
  kind: 'guest',
  ownerId: null,
  admin: false,
  deleted: false,
  banned: true,
  bannedAt: '2026-01-03T18:20:41.000Z',
  banReason: 'Advertising in the chat',
  createdAt: '2026-01-02T07:43:02.400Z',
};

const ofOnePlayer = { ...ADMIN_TAGS, params: playerParams, querystring: noQuery };

export function adminPlayerRoutes(app: App, services: Services): void {
  app.get(
    '/v1/admin/players',
    {
      schema: {
        ...ADMIN_TAGS,
        operationId: 'listAdminPlayers',
        summary: 'Find players',
        querystring: z.strictObject({
          name: nameSchema.optional().describe('How the name begins, in any letter case.'),
          banned: queryBoolean().optional(),
          ...pageFields,
        }),
        response: { 200: json('By name.', pageOf(adminPlayerSchema)) },
        docs: { ...ADMIN_ACCESS, example: { items: [EXAMPLE], nextCursor: null } },
      },
    },
    async (request) => {
      await adminOf(services, request);
      return services.dossiers.search(request.query);
    },
  );

  app.get(
    '/v1/admin/players/:id',
    {
      schema: {
        ...ofOnePlayer,
        operationId: 'getAdminPlayer',
        summary: 'Fetch a player, with their ban',
        response: { 200: json('The player.', adminPlayerSchema) },
        docs: { ...ADMIN_ACCESS, errors: ['not-found'], example: EXAMPLE },
      },
    },
    async (request) => {
      await adminOf(services, request);
      return services.dossiers.get(request.params.id);
    },
  );

  app.patch(
    '/v1/admin/players/:id',
    {
      schema: {
        ...ofOnePlayer,
        operationId: 'updatePlayer',
        summary: 'Ban, unban or rename a player',
        description:
          "A ban ends the player's sessions, keys, webhooks, streams and seats, and covers their users. Bots and admins cannot be banned.",
        body: z.strictObject({
          name: nameSchema.optional().describe('Replaces the name, in past games too.'),
          banned: z.boolean().optional(),
          reason: lineOfText('A reason', 200)
            .optional()
            .describe('With a new ban: what the account is told when it tries to sign in.'),
        }),
        response: { 200: json('The player, once their games have followed.', adminPlayerSchema) },
        docs: {
          ...ADMIN_ACCESS,
          errors: ['not-found', 'name-taken'],
          bodyExamples: {
            Unban: { banned: false },
            Ban: { banned: true, reason: 'Advertising in the chat' },
            Rename: { name: 'Player 12' },
          },
          example: EXAMPLE,
        },
      },
    },
    async (request) => {
      const admin = await adminOf(services, request);
      const act = { admin, playerId: request.params.id, address: addressOf(request) };
      return services.playerActs.change(act, request.body);
    },
  );

  app.post(
    '/v1/admin/players/:id/password',
    {
      schema: {
        ...ofOnePlayer,
        operationId: 'resetPassword',
        summary: 'Give an account a new random password',
        description: "It ends the account's sessions, keys and webhooks.",
        body: z.strictObject({}),
        response: { 200: json('It is shown only now.', z.object({ password: z.string() })) },
        docs: {
          ...ADMIN_ACCESS,
          errors: ['not-found'],
          bodyExamples: { Reset: {} },
          example: { password: 'x'.repeat(16) },
        },
      },
    },
    async (request, reply) => {
      const admin = await adminOf(services, request);
      reply.header('cache-control', 'no-store');
      const act = { admin, playerId: request.params.id, address: addressOf(request) };
      return services.playerActs.resetPassword(act);
    },
  );
}
