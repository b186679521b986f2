import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { nameSchema } from '../../../domain/core/player.js';
import { OPENING_CHIPS } from '../../../domain/wallets/wallet.js';
import type { Profile } from '../../../services/accounts/accounts.js';
import { DEFAULT_AVATAR } from '../../../services/identity/avatars.js';
import { requireAccount } from '../../../services/core/caller.js';
import type { Services } from '../../../services/services.js';
import { json, noContent } from '../../openapi/route-docs.js';
import { addressOf, callerOf } from '../../requests.js';
import {
  avatarSchema,
  givenPassword,
  newPassword,
  profileSchema,
  sessionSchema,
} from '../../schemas/account.js';
import { noQuery } from '../../schemas/fields.js';
import type { App } from '../routes.js';

const common = { tags: ['Accounts'], querystring: noQuery };

const ANN = { id: '6f1c2a9e-3b7d-4c58-9a40-d2e85b71c3f6', name: 'Ann' };
export const PROFILE: Profile = {
  ...ANN,
  chips: OPENING_CHIPS,
  chipsAtTables: 0,
  avatar: DEFAULT_AVATAR,
  ratings: [],
};

const signInDocs = {
  token: 'unused',
  bodyExamples: { Ann: { name: 'Ann', password: 'change this password' } },
  example: {
    token: `session.${'x'.repeat(43)}`,
    player: { ...ANN, kind: 'account' },
    expiresAt: '2026-02-01T07:43:02.400Z',
  },
} as const;

export function accountRoutes(app: App, services: Services): void {
  const sessionOf = async (request: Pick<FastifyRequest, 'headers'>) =>
    requireAccount(await callerOf(services, request));

  app.post(
    '/v1/accounts',
    {
      schema: {
        ...common,
        operationId: 'signUp',
        summary: 'Create an account',
        body: z.strictObject({ name: nameSchema, password: newPassword }),
        response: { 201: json('The account, signed in.', sessionSchema) },
        docs: { ...signInDocs, errors: ['name-taken'] },
      },
    },
    (request, reply) => {
      reply.code(201);
      return services.signIn.signUp(request.body, addressOf(request));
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
        docs: { ...signInDocs, errors: ['unauthenticated'] },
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
        docs: { token: 'required' },
      },
    },
    async (request, reply) => {
      await services.sessions.end(await sessionOf(request));
      reply.code(204);
    },
  );

  app.get(
    '/v1/me',
    {
      schema: {
        ...common,
        operationId: 'getMe',
        summary: 'Fetch your account',
        response: { 200: json('The account.', profileSchema) },
        docs: { token: 'required', example: PROFILE },
      },
    },
    async (request) => services.accounts.profile(await sessionOf(request)),
  );

  app.patch(
    '/v1/me',
    {
      schema: {
        ...common,
        operationId: 'updateMe',
        summary: 'Change your avatar or your password',
        body: z.strictObject({
          avatar: avatarSchema
            .nullable()
            .optional()
            .describe('Replaces the avatar. Null is the default one.'),
          password: newPassword.optional().describe('A new password. It ends every other session.'),
          currentPassword: givenPassword.optional().describe('Needed with a new password.'),
        }),
        response: { 200: json('The account.', profileSchema) },
        docs: {
          token: 'required',
          bodyExamples: {
            'An avatar': {
              avatar: {
                style: 'pixel-art',
                colors: { hair: '#aa3311' },
                features: { glasses: 'light01' },
              },
            },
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
      services.accounts.change(await sessionOf(request), request.body, addressOf(request)),
  );

  app.delete(
    '/v1/me',
    {
      schema: {
        ...common,
        operationId: 'deleteMe',
        summary: 'Delete your account',
        description:
          'It leaves the games that it is in. Past games stay whole, under an anonymous name.',
        response: { 204: noContent('The account is gone, and its name is free.') },
        docs: { token: 'required' },
      },
    },
    async (request, reply) => {
      await services.accounts.delete(await sessionOf(request));
      reply.code(204);
    },
  );
}
