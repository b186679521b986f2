// Every route against every kind of caller, over a real socket.
import { expect, it } from 'vitest';
import { PASSWORD } from '../support/api.js';
import { expectDocumented, operations } from '../support/contract.js';
import { call } from '../support/over-http.js';
import { CALLERS, newName, ROUTES } from '../support/route-table.js';
import { startTestServer } from '../support/server.js';

const poster = (server) => async (path, body, token) =>
  (await call(server, 'POST', path, { body, token })).body;

/** A tournament stands where the other routes have a game: its owner is the organiser. */
async function tournamentScene(post, { stage }) {
  const order = { name: 'Cup', format: 'swiss', entrants: ['John'], overTheBoard: true };
  const game = await post('/v1/tournaments', order);
  const joined = await post(`/v1/tournaments/${game.id}/join`, { name: 'Tom' });
  if (stage === 'running') await post(`/v1/tournaments/${game.id}/start`, {}, game.token);
  const other = await post('/v1/tournaments', order);
  return { game, joined, other, pages: [`/v1/tournaments/${game.id}`] };
}

async function gameScene(post, { stage, type }) {
  const game = await post('/v1/games', {
    type,
    players: ['John', { open: true }, ...(stage === 'waiting' ? [{ open: true }] : [])],
  });
  const joined = await post(`/v1/games/${game.id}/join`, { name: 'Tom' });
  if (['over', 'rematch'].includes(stage))
    await post(`/v1/games/${game.id}/quit`, {}, joined.token);
  if (stage === 'rematch') await post(`/v1/games/${game.id}/rematch`, {}, joined.token);
  const other = await post('/v1/games', { players: ['John', 'Tom'] });
  return { game, joined, other, pages: [`/v1/games/${game.id}`, `/v1/games/${game.id}/chat`] };
}

async function setScene(server, { operationId, tags }, caller) {
  const post = poster(server);
  const sceneOf = tags.includes('Tournaments') ? tournamentScene : gameScene;
  const { game, joined, other, pages } = await sceneOf(post, ROUTES[operationId]);
  const name = newName();
  const session = await post('/v1/accounts', { name, password: PASSWORD });
  if (caller === 'signedOut') await call(server, 'DELETE', '/v1/sessions/current', session);
  const holders = {
    nobody: {},
    spectator: session,
    otherSeat: joined,
    otherGame: other,
    owner: game,
    signedOut: session,
  };
  return { game, pages, name, token: holders[caller].token };
}

it('lists every route', () => {
  expect(Object.keys(ROUTES).sort()).toEqual(
    operations.map(({ operationId }): string => operationId).sort(),
  );
});

it.each(operations)('$method $path', async (operation) => {
  const { operationId, method, path } = operation;
  const { statuses, query = '', body } = ROUTES[operationId];
  const server = await startTestServer();
  const outcomes = [];
  for (const caller of CALLERS) {
    const { game, pages, name, token } = await setScene(server, operation, caller);
    const id = path.startsWith('/v1/players') ? game.players[0].id : game.id;
    const url =
      path
        .replace('{id}', id)
        .replace('{externalId}', '7')
        .replace('{type}', 'dice')
        .replace('{name}/words/{word}', 'english/words/pawn') + query;
    const look = async () =>
      JSON.stringify(
        await Promise.all(pages.map(async (page) => (await call(server, 'GET', page)).body)),
      );

    const before = await look();
    const answer = await call(server, method, url, { token, body: body?.({ name }) });
    expectDocumented(method, url, answer);
    const hasRefusalChanged = answer.status >= 400 && (await look()) !== before;
    const seesSeat =
      method === 'GET' &&
      /"you":\s*\{\s*"seats"/.test(
        typeof answer.body === 'string' ? answer.body : JSON.stringify(answer.body),
      );
    outcomes.push({ caller, status: answer.status, hasRefusalChanged, seesSeat });
  }

  const showsSeat = ['getGame', 'followGame'].includes(operationId);
  expect(outcomes).toEqual(
    CALLERS.map((caller, index) => ({
      caller,
      status: statuses[index],
      hasRefusalChanged: false,
      seesSeat: showsSeat && caller === 'owner',
    })),
  );
});
