// Drives every route from its OpenAPI description, against a real server process.
import { createServer } from 'node:http';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PASSWORD } from '../support/api.js';
import { expectDocumented, operations } from '../support/contract.js';
import { moderationScenesOf } from '../support/moderation-scenes.js';
import { call, createLongGame, roll } from '../support/over-http.js';
import { listen, serve } from '../support/process.js';
import { nearMisses, validValues, withOneChange } from '../support/schema-values.js';
import { scratchFile } from '../support/scratch.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 150);

const ROUTES = new RegExp(process.env.FUZZ_ROUTES ?? '');

let accounts = 0;

// A port that this test listens on. No webhook here may lead anywhere else.
let receiverUrl;

const KNOWN = {
  url: fc.webPath().map((path) => `${receiverUrl}${path}`),
  name: fc.oneof(fc.constant('Ann 1'), fc.string({ unit: 'grapheme', minLength: 1 })),
  password: fc.oneof(fc.constant(PASSWORD), fc.string({ unit: 'binary' })),
  currentPassword: fc.constant(PASSWORD),
  wait: fc.constantFrom(0, 61),
  from: fc.date({ noInvalidDate: true }).map((date) => date.toISOString()),
  to: fc.constantFrom('2026-01-01', '9999-12-31T23:59:59Z'),
  startsAt: fc.oneof(
    fc.date({ noInvalidDate: true }).map((date) => date.toISOString()),
    fc.constant(new Date(Date.now() + 86_400_000).toISOString()),
  ),
  scores: fc.array(fc.constantFrom(0, 0.5, 1), { minLength: 2, maxLength: 2 }),
  cursor: fc.oneof(
    fc.constant(''),
    fc
      .tuple(fc.constantFrom('games', 'history', 'rounds', 'players', 'leaderboard'), nearMisses)
      .map((cursor) => Buffer.from(JSON.stringify(cursor)).toString('base64url')),
  ),
};

const asText = (value) =>
  typeof value === 'string' ? value.toWellFormed() : JSON.stringify(value);

function bodiesFor(content) {
  if (content === undefined) return fc.constant(undefined);
  // A PGN file is the only body that is not JSON.
  if (content.schema.type === 'string') return fc.string().map((text) => ` 1. e4 ${text} `);
  return validValues(content.schema, KNOWN);
}

function requestsFor({ parameters = [], requestBody }) {
  const query = Object.fromEntries(
    parameters.filter((part) => part.in === 'query').map(({ name, schema }) => [name, schema]),
  );
  const [bodyContent] = Object.values(requestBody?.content ?? {});
  return fc.record({
    query: validValues({ type: 'object', properties: query }, KNOWN),
    body: bodiesFor(bodyContent),
    key: fc.option(fc.uuid({ version: 4 }), { nil: undefined }),
    fault: fc.constantFrom('none', 'none', 'none', 'body', 'body', 'query', 'path', 'token'),
    place: fc.nat(),
    miss: fc.option(nearMisses, { nil: undefined }),
  });
}

async function loseAllChips(server, token) {
  const post = async (path, body) => (await call(server, 'POST', path, { body, token })).body;
  const players = [{ bot: 'easy' }, { me: true }];
  const { id } = await post('/v1/games', {
    type: 'texas-holdem',
    players,
    options: { buyIn: 10_000 },
    wallet: true,
  });
  await post(`/v1/games/${id}/moves`, { move: { type: 'raise', to: 10_000 } });
  await post(`/v1/games/${id}/quit`);
}

/** An account, and the id of what the path names. */
async function setBackEndScene(server, path) {
  const credentials = { name: `Ann ${(accounts += 1)}`, password: PASSWORD };
  const { token } = (await call(server, 'POST', '/v1/accounts', { body: credentials })).body;
  const create = async (list, body) => (await call(server, 'POST', list, { body, token })).body;
  if (path.startsWith('/v1/me/users/')) {
    await create('/v1/games', { players: [{ name: 'Tom', externalId: '7' }, 'John'] });
    return { id: '7', token };
  }
  if (path.startsWith('/v1/me/keys/'))
    return { ...(await create('/v1/me/keys', { name: 'Bot' })), token };
  if (path.startsWith('/v1/me/webhooks/'))
    return { ...(await create('/v1/me/webhooks', { url: receiverUrl })), token };
  return { token };
}

async function setChallengeScene(server) {
  const credentials = { name: `Ann ${(accounts += 1)}`, password: PASSWORD };
  const { token } = (await call(server, 'POST', '/v1/accounts', { body: credentials })).body;
  const body = { players: ['John', { account: credentials.name }] };
  return { ...(await call(server, 'POST', '/v1/games', { body })).body, token };
}

async function setTakebackScene(server) {
  const body = { type: 'tic-tac-toe', players: ['John', 'Tom'], takebacks: true };
  const { body: game } = await call(server, 'POST', '/v1/games', { body });
  const move = { body: { move: game.you.legal[0] }, token: game.token };
  await call(server, 'POST', `/v1/games/${game.id}/moves`, move);
  return game;
}

async function setTournamentScene(server, operationId) {
  const entrants = ['John', 'Tom', 'Ann', 'Bea'];
  const body = { name: 'Cup', type: 'chess', format: 'swiss', entrants };
  const { body: tournament } = await call(server, 'POST', '/v1/tournaments', { body });
  if (!['createTournament', 'startTournament'].includes(operationId))
    await call(server, 'POST', `/v1/tournaments/${tournament.id}/start`, tournament);
  return tournament;
}

/** A game in which the route can succeed, and the token that it takes. */
async function setScene(server, { operationId, path, tags }) {
  if (tags.includes('Accounts')) {
    const body = { name: `Ann ${(accounts += 1)}`, password: PASSWORD };
    const { token } = (await call(server, 'POST', '/v1/accounts', { body })).body;
    if (operationId === 'topUp') await loseAllChips(server, token);
    return { token };
  }
  if (tags.includes('Back ends')) return setBackEndScene(server, path);
  if (tags.includes('Tournaments')) return setTournamentScene(server, operationId);
  if (operationId === 'declineGame') return setChallengeScene(server);
  if (operationId === 'takeback') return setTakebackScene(server);
  if (operationId === 'callOffGame') return createLongGame(server);
  if (operationId === 'joinGame') {
    return (
      await call(server, 'POST', '/v1/games', { body: { players: ['John', { open: true }] } })
    ).body;
  }
  if (tags.includes('Learn')) {
    const body = {
      type: operationId === 'previewMove' ? 'scrabble' : 'tic-tac-toe',
      players: ['John', 'Tom'],
    };
    const { body: game } = await call(server, 'POST', '/v1/games', { body });
    if (operationId === 'getReview') await call(server, 'POST', `/v1/games/${game.id}/quit`, game);
    return game;
  }
  const game = await createLongGame(server);
  await roll(server, game);
  // A stream's answer is whole only when the game is over.
  if (['rematch', 'followGame'].includes(operationId))
    await call(server, 'POST', `/v1/games/${game.id}/quit`, game);
  return game;
}

async function send(server, { method, path }, game, { query, body, key, fault, place, miss }) {
  const rightId = path.startsWith('/v1/players') ? game.players[0].id : game.id;
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => {
    const right = { type: game.type, name: 'english', word: 'pawn', number: 1 }[name] ?? rightId;
    return fault === 'path' ? `_${encodeURIComponent(asText(miss ?? ''))}` : right;
  });
  const fields = Object.entries(
    (fault === 'query' ? withOneChange(query, place, miss) : query) ?? {},
  );
  // A real wait would only make this slow.
  const search = new URLSearchParams(
    fields
      .filter(([name, value]) => name !== 'wait' || !(value > 0 && value <= 60))
      .map(([name, value]) => [name, asText(value ?? '')]),
  );
  const url = `${filled}?${search.toString()}`;

  const valid = body && game.fields ? { ...body, ...game.fields } : body;
  const sent = valid && fault === 'body' ? withOneChange(valid, place, miss) : valid;
  if (typeof sent?.url === 'string' && URL.canParse(sent.url))
    fc.pre(new URL(sent.url).origin === receiverUrl);
  const answer = await call(server, method, url, {
    body: sent,
    token: fault === 'token' ? game.token.slice(0, place % game.token.length) : game.token,
    key,
  });
  expect(answer.status, `${method} ${url}`).toBeLessThan(500);
  expectDocumented(method, url, answer);
  return answer.status;
}

it(
  'answers valid and nearly valid requests as OpenAPI says, and never with a 500',
  { timeout: 5_000 * RUNS },
  async () => {
    ({ url: receiverUrl } = await listen(createServer((_request, response) => response.end())));
    const env = { LOG_LEVEL: 'error', BOT_DELAY_MS: '60000', WEBHOOK_ALLOW: '127.0.0.1' };
    const databaseUrl = `file:${scratchFile()}`;
    const server = await serve({ env: { ...env, DATABASE_URL: databaseUrl } });
    const setModerationScene = await moderationScenesOf(server, databaseUrl);
    for (const operation of operations.filter(({ operationId }) => ROUTES.test(operationId))) {
      const statuses = [];
      const isModeration = operation.tags.some((tag) => ['Admin', 'Club'].includes(tag));
      let scene;
      await fc.assert(
        fc.asyncProperty(fc.noBias(requestsFor(operation)), async (request) => {
          scene ??= await (isModeration
            ? setModerationScene(operation)
            : setScene(server, operation));
          const status = await send(server, operation, scene, request);
          statuses.push(status);
          // Setting a scene costs more than the request, and only an accepted write uses it up.
          if (operation.method !== 'GET' && status < 400) scene = undefined;
        }),
        { seed: 20, numRuns: RUNS, endOnFailure: true },
      );
      expect(Math.min(...statuses), `${operation.operationId} never succeeded`).toBeLessThan(300);
    }
    expect(server.output.stdout).not.toContain('"level":50');
  },
);
