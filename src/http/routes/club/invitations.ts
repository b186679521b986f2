import { z } from 'zod';
import type { InvitationView } from '../../../services/club/invitations.js';
import type { Services } from '../../../services/services.js';
import { json, noContent } from '../../openapi/route-docs.js';
import { adminOf } from '../../requests.js';
import { idParams, noQuery, pageFields, pageOf, timeField } from '../../schemas/fields.js';
import { named } from '../../schemas/names.js';
import { ADMIN_ACCESS, ADMIN_TAGS } from '../moderation/common.js';
import type { App } from '../routes.js';

const MAX_USES = 10_000;
const MAX_DAYS = 3_650;

const upTo = (max: number, what: string): z.ZodNumber =>
  z.int(`The number of ${what} is a whole number from 1 to ${max}.`).min(1).max(max);

const invitationShape = {
  id: z.string(),
  uses: z.int(),
  usesLeft: z.int(),
  createdAt: timeField(),
  expiresAt: timeField().nullable(),
};

const invitationSchema = z.object(invitationShape).apply(named('Invitation'));

const createdSchema = z
  .object({
    ...invitationShape,
    code: z.string().describe('Sent as `invitation` to create an account. It is shown only now.'),
  })
  .apply(named('CreatedInvitation'));

const EXAMPLE: InvitationView = {
  id: '019b7da9-3c20-7000-8a43-7d1c2b9e4a55',
  uses: 1,
  usesLeft: 1,
  createdAt: '2026-01-02T07:43:02.400Z',
  expiresAt: null,
};

export function invitationRoutes(app: App, services: Services): void {
  app.post(
    '/v1/admin/invitations',
    {
      schema: {
        ...ADMIN_TAGS,
        operationId: 'createInvitation',
        summary: 'Create an invitation to sign up',
        description: 'Its code is asked for while `SIGN_UPS` is `invite`.',
        querystring: noQuery,
        body: z.strictObject({
          uses: upTo(MAX_USES, 'uses').default(1).describe('How many accounts it can create.'),
          days: upTo(MAX_DAYS, 'days')
            .optional()
            .describe('How long it lasts. By default, until it is used.'),
        }),
        response: { 201: json('The invitation, with its code.', createdSchema) },
        docs: {
          ...ADMIN_ACCESS,
          errors: ['limit-reached'],
          bodyExamples: { 'For one person': {}, 'For a class, this week': { uses: 30, days: 7 } },
          example: { ...EXAMPLE, code: '7G2M-XK4D-9QPA-W3HT' },
        },
      },
    },
    async (request, reply) => {
      const made = await services.invitations.create(
        await adminOf(services, request),
        request.body,
      );
      reply.code(201).header('cache-control', 'no-store');
      return made;
    },
  );

  app.get(
    '/v1/admin/invitations',
    {
      schema: {
        ...ADMIN_TAGS,
        operationId: 'listInvitations',
        summary: 'List the invitations that can still be used',
        querystring: z.strictObject(pageFields),
        response: { 200: json('Newest first, without their codes.', pageOf(invitationSchema)) },
        docs: { ...ADMIN_ACCESS, example: { items: [EXAMPLE], nextCursor: null } },
      },
    },
    async (request) => {
      await adminOf(services, request);
      return services.invitations.list(request.query);
    },
  );

  app.delete(
    '/v1/admin/invitations/:id',
    {
      schema: {
        ...ADMIN_TAGS,
        operationId: 'deleteInvitation',
        summary: 'Withdraw an invitation',
        params: idParams("The invitation's id.", EXAMPLE.id),
        querystring: noQuery,
        response: { 204: noContent('Its code no longer works. The accounts that it made stay.') },
        docs: { ...ADMIN_ACCESS, errors: ['not-found'] },
      },
    },
    async (request, reply) => {
      await services.invitations.delete(await adminOf(services, request), request.params.id);
      reply.code(204);
    },
  );
}
