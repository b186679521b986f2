import { z } from 'zod';
import { OPENING_CHIPS } from '../../../domain/wallets/wallet.js';
import type { Profile } from '../../../services/accounts/accounts.js';
import { DEFAULT_AVATAR } from '../../../services/identity/avatars.js';
import type { Services } from '../../../services/services.js';
import { EXAMPLE_ACCOUNT } from '../../openapi/examples.js';
import { json, noContent } from '../../openapi/route-docs.js';
import { addressOf, sessionOf } from '../../requests.js';
import {
  avatarSchema,
  givenPassword,
  newPassword,
  profileSchema,
  programField,
} from '../../schemas/account.js';
import { noQuery } from '../../schemas/fields.js';
import type { App } from '../routes.js';

const common = { tags: ['Accounts'], querystring: noQuery };

export const PROFILE: Profile = {
  ...EXAMPLE_ACCOUNT,
  chips: OPENING_CHIPS,
  chipsAtTables: 0,
  avatar: DEFAULT_AVATAR,
  ratings: [],
};

export function accountRoutes(app: App, services: Services): void {
  app.get(
    '/v1/me',
    {
      schema: {
        ...common,
        operationId: 'getMe',
        summary: 'Fetch your account',
        response: { 200: json('The account.', profileSchema) },
        docs: { token: 'required', scope: 'read', example: PROFILE },
      },
    },
    async (request) => services.accounts.profile(await sessionOf(services, request)),
  );

  app.patch(
    '/v1/me',
    {
      schema: {
        ...common,
        operationId: 'updateMe',
        summary: 'Change your avatar or your password, or say that you are a program',
        body: z.strictObject({
          avatar: avatarSchema
            .nullable()
            .optional()
            .describe('Replaces the avatar. Null is the default one.'),
          program: programField,
          password: newPassword.optional().describe('A new password. It ends every other session.'),
          currentPassword: givenPassword.optional().describe('Needed with a new password.'),
        }),
        response: { 200: json('The account.', profileSchema) },
        docs: {
          token: 'required',
          scope: 'session',
          bodyExamples: {
            'An avatar': {
              avatar: {
                style: 'pixel-art',
                colors: { hair: '#aa3311' },
                features: { glasses: 'light01' },
              },
            },
            'A program': { program: true },
            'A password': {
              currentPassword: 'change this password',
              password: 'and this one as well',
            },
          },
          example: PROFILE,
        },
      },
    },
    async (request) =>
      services.accounts.change(
        await sessionOf(services, request),
        request.body,
        addressOf(request),
      ),
  );

  app.delete(
    '/v1/me',
    {
      schema: {
        ...common,
        operationId: 'deleteMe',
        summary: 'Delete your account',
        description:
          'It and its users leave the games that they are in, and its users and metadata are erased. Past games stay whole, under anonymous names.',
        response: { 204: noContent('The account is gone, and its name is free.') },
        docs: { token: 'required', scope: 'session' },
      },
    },
    async (request, reply) => {
      await services.accounts.delete(await sessionOf(services, request), addressOf(request));
      reply.code(204);
    },
  );
}
