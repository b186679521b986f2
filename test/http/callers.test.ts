// Every route in OpenAPI against every kind of caller, under each access setting, over a real socket.
import { expect, it } from 'vitest';
import { openApi } from '../support/api.js';
import { expectDocumented, operations } from '../support/contract.js';
import { call } from '../support/over-http.js';
import { ROUTES, statusesOf } from '../support/route-table.js';
import { backstageOf } from '../support/scenes.js';

const SHOWS_SEAT = ['getGame', 'followGame'];

const urlOf = (path, id) =>
  path
    .replace('{id}', id)
    .replace('{number}', '1')
    .replace('{externalId}', '7')
    .replace('{type}', 'dice')
    .replace('{name}/words/{word}', 'english/words/pawn');

const seesSeat = ({ body }) =>
  /"you":\s*\{\s*"seats"/.test(typeof body === 'string' ? body : JSON.stringify(body));

async function expectAnswer(server, operation, { callers, id }, [caller, status]) {
  const { operationId, method, path } = operation;
  const { query = '', body } = ROUTES[operationId];
  const url = urlOf(path, id) + query;
  const request = { token: callers[caller].token, body: body?.(callers.spectator.player) };
  const answer = await call(server, method, url, request);

  const label = `${method} ${path} by ${caller}`;
  expect.soft(answer.status, `${label}: ${answer.body.detail}`).toBe(status);
  expectDocumented(method, url, answer);
  // The accounts have seats in other scenes.
  if (method === 'GET' && !path.startsWith('/v1/me'))
    expect
      .soft(seesSeat(answer), label)
      .toBe(SHOWS_SEAT.includes(operationId) && caller === 'owner');
}

/** One scene serves all refusals and reads, and each write that succeeds uses one up. */
async function expectAnswers(server, backstage, operation, settings) {
  const setScene = () => backstage.setScene(operation, ROUTES[operation.operationId]);
  const cells = Object.entries(statusesOf(operation, settings));
  const changes = ([, status]) => operation.method !== 'GET' && status < 400;

  const scene = await setScene();
  const before = await scene.look();
  for (const cell of cells.filter((other) => !changes(other)))
    await expectAnswer(server, operation, scene, cell);
  expect.soft(await scene.look(), `What ${operation.operationId} left`).toBe(before);

  for (const [index, cell] of cells.filter(changes).entries())
    await expectAnswer(server, operation, index === 0 ? scene : await setScene(), cell);
}

it('lists every route', () => {
  expect(Object.keys(ROUTES).sort()).toEqual(
    operations.map(({ operationId }): string => operationId).sort(),
  );
});

// SIGN_UPS bears on one route, which the other two leave alone, so its values ride along.
it.each([{}, { guests: 'off', signUps: 'closed' }, { reads: 'members', signUps: 'invite' }])(
  'answers every caller on every route, with the settings %j',
  async (settings) => {
    const api = await openApi(settings);
    const server = { url: await api.app.listen({ host: '127.0.0.1', port: 0 }) };
    const backstage = await backstageOf(api);
    for (const operation of operations) await expectAnswers(server, backstage, operation, settings);
  },
);
