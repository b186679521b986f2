// Serves the built web client. Its pages are one file, and its router tells them apart.
import { readFile } from 'node:fs/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Access } from '../../../domain/club/access.js';
import { packageFile } from '../../../package-files.js';
import type { App } from '../routes.js';

const FOLDER = packageFile('dist/web/');

// A new first segment would take a name that an owner's game may already have, so pages nest.
const pagesOf = (types: readonly string[]): string[] => [
  '/',
  '/lobby',
  '/history',
  '/players',
  '/players/:id',
  '/players/:id/against/:opponentId',
  '/leaderboards',
  '/leaderboards/:type',
  '/account',
  '/account/admin',
  ...['players', 'players/:id', 'games', 'games/:id', 'tournaments', 'invitations', 'log'].map(
    (section) => `/account/admin/${section}`,
  ),
  '/lobby/mine',
  '/lobby/mine/:id',
  '/lobby/tournaments',
  '/lobby/tournaments/new',
  '/lobby/tournaments/:id',
  '/lobby/tournaments/:id/projector',
  ...types.flatMap((type) => [`/${type}`, `/${type}/:id`, `/${type}/:id/replay`]),
];

// With no upgrade-insecure-requests, which would break plain HTTP on a home network.
const POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** What a page must know before it draws anything. */
type Site = Readonly<{ prefix: string; access: Access }>;

export async function sendPage(
  reply: FastifyReply,
  { prefix, access }: Site,
): Promise<FastifyReply> {
  const built = await readFile(new URL('index.html', FOLDER), 'utf8');
  // The build's paths start from the client's root, but the page is served at any depth.
  const page = built
    .replaceAll('="./', `="${prefix}/`)
    .replace('{access}', new URLSearchParams(access).toString().replaceAll('&', '&amp;'));
  return reply
    .type('text/html; charset=utf-8')
    .headers({
      'content-security-policy': POLICY,
      'cache-control': 'no-cache',
      // The address of an unlisted game is its invitation.
      'referrer-policy': 'no-referrer',
    })
    .send(page);
}

/** Whether a person has gone to this address in a browser. */
export const wantsPage = ({ method, url, headers }: FastifyRequest): boolean =>
  method === 'GET' && !url.startsWith('/v1') && (headers.accept?.includes('text/html') ?? false);

export function webRoutes(app: App, site: Site, types: readonly string[]): void {
  app.get('/licenses.txt', () => readFile(new URL('licenses.txt', FOLDER), 'utf8'));
  for (const path of pagesOf(types)) app.get(path, (_request, reply) => sendPage(reply, site));
}
