// Generated from OpenAPI, so that a new route cannot be left out.
import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { bodyOf, openApi } from '../support/api.js';
import { operations } from '../support/contract.js';
import { isOver, tournamentsOf } from '../support/tournament-api.js';

const PRIVATE = { visibility: 'private' };

function exampleOf({ requestBody }) {
  const [media] = Object.values(requestBody?.content ?? {});
  return Object.values(media?.examples ?? {})[0]?.value;
}

const takes = ({ parameters = [] }, name) => parameters.some((one) => one.name === name);

/** Each way in which an operation can be told a game's or a tournament's id. */
function waysToName(operation, kind) {
  const [field, body] = [`${kind}Id`, exampleOf(operation)];
  const path = operation.path.replace('{number}', '1');
  const ways = [];
  if (path.includes(`/${kind}s/{id}`)) ways.push((id) => ({ url: path.replace('{id}', id), body }));
  if (takes(operation, field)) ways.push((id) => ({ url: `${path}?${field}=${id}` }));
  for (const media of Object.values(operation.requestBody?.content ?? {}))
    for (const { value } of Object.values(media.examples))
      if (value[field] && !path.includes('{'))
        ways.push((id) => ({ url: path, body: { ...value, [field]: id } }));
  return ways;
}

/** All that a caller can see of an answer, less the id that was asked for. */
function shapeOf({ status, headers, body }, id) {
  const steady = { ...headers, date: undefined, 'x-request-id': undefined };
  return JSON.stringify({ status, steady, body }).replaceAll(id, 'ID');
}

it('answers an outsider on every route as for an id that nothing has', async () => {
  const api = await openApi();
  const tournaments = tournamentsOf(api);
  const [ann, eve] = [await api.signUp('Ann'), await api.signUp('Eve')];
  const newKey = async (owner, scopes) =>
    bodyOf(await api.post('/v1/me/keys', { name: 'key', scopes }, owner), 201).token;

  const players = ['John', { open: true }, { open: true }];
  const waiting = await api.create({ ...PRIVATE, players }, ann);
  const arrival = { name: 'Tom', invitation: waiting.invitation };
  const leaver = bodyOf(await api.post(`/v1/games/${waiting.id}/join`, arrival));
  bodyOf(await api.write(leaver, 'quit'));
  const finished = await api.create({ ...PRIVATE, type: 'tic-tac-toe' });
  bodyOf(await api.write(finished, 'chat', { text: 'A secret' }), 201);
  await tournaments.playGame(finished);
  const tournament = await tournaments.started({ ...PRIVATE, entrants: ['Al', 'Bo'] });
  const other = await api.create(PRIVATE);

  const outsiders = {
    nobody: {},
    'a forged token': { token: 'nonsense' },
    'another account': eve,
    "the creator's key, without the scope": { token: await newKey(ann, ['admin']) },
    "another game's token": other,
    "another tournament's token": await tournaments.create(PRIVATE),
    "another game's invitation": { headers: { 'parlour-invitation': other.invitation } },
    'one who left': { token: leaver.token, key: randomUUID() },
  };
  const secrets = {
    game: [waiting.id, finished.id, tournament.you.gameIds[0]],
    tournament: [tournament.id],
  };
  const asked = new Set();
  for (const [kind, ids] of Object.entries(secrets))
    for (const operation of operations)
      for (const requestFor of waysToName(operation, kind))
        for (const [who, { token, key, headers }] of Object.entries(outsiders)) {
          const ask = async (id) => {
            const { url, body } = requestFor(id);
            return shapeOf(
              await api.send(operation.method, url, { body, token, key, headers }),
              id,
            );
          };
          const missing = await ask(randomUUID());
          for (const id of ids)
            expect(await ask(id), `${operation.operationId}, ${who}`).toBe(missing);
          asked.add(operation.operationId);
        }
  expect([...asked]).toEqual(
    expect.arrayContaining(['rollDice', 'followGame', 'getReview', 'getStandings', 'exportRolls']),
  );

  // The same reads do answer those inside, and ignore a bad token where nothing is private.
  const [open, openTournament] = [await api.playOut(), await tournaments.create()];
  for (const { path, method, 'x-scope': scope } of operations) {
    if (method !== 'GET' || scope || !/\/(games|tournaments)\/\{id\}/.test(path)) continue;
    const inside = path.includes('/games/') ? finished : tournament;
    const { body } = await api.get(path.replace('{id}', inside.id), inside);
    expect(body.detail ?? '', path).not.toMatch(/There is no \w+ with the id/);
    const { id } = inside === finished ? open : openTournament;
    expect((await api.get(path.replace('{id}', id), { token: 'x' })).status).not.toBe(401);
  }
});

it('changes no list, count or export when private games are played', async () => {
  const api = await openApi();
  const tournaments = tournamentsOf(api);
  const [ann, eve] = [await api.signUp('Ann'), await api.signUp('Eve')];
  const [john] = (await api.playOut()).players;
  await tournaments.playGame(await api.create({ type: 'tic-tac-toe' }));

  // The clock and the operator's own figures do move.
  const reads = operations.filter(
    ({ method, path }) =>
      method === 'GET' && !/\/(games|tournaments)\/\{id\}|^\/(metrics|v1\/time)$/.test(path),
  );
  const urls = reads.flatMap((operation) => {
    const filters = ['', 'from=2000-01-01', `playerId=${john.id}`, 'status=waiting'].filter(
      (filter) => filter === '' || takes(operation, filter.split('=')[0]),
    );
    const paths = [john.id, ann.player.id].flatMap((id) =>
      ['dice', 'tic-tac-toe'].map((type) =>
        operation.path.replace('{id}', id).replace('{type}', type).replaceAll(/[{}]/g, ''),
      ),
    );
    return [...new Set(paths)].flatMap((path) => filters.map((filter) => `${path}?${filter}`));
  });
  async function everything() {
    const answers = {};
    // An account's own export says when it was made.
    for (const url of urls.filter((one) => !one.startsWith('/v1/me/export')))
      answers[url] = (await api.get(url, eve)).body;
    return answers;
  }

  const before = await everything();
  await api.playOut(PRIVATE);
  await api.playOut({ ...PRIVATE, players: ['John', 'Secret Sam'] });
  await api.create({ ...PRIVATE, players: ['Secret Sue', { open: true }] });
  const players = [{ me: true }, 'John'];
  const anns = await api.create({ ...PRIVATE, type: 'tic-tac-toe', players }, ann);
  bodyOf(await api.write({ id: anns.id, token: ann.token }, 'quit'));
  const tournament = await tournaments.started({ ...PRIVATE, entrants: ['John', 'Secret Sid'] });
  await tournaments.playGame({ id: tournament.you.gameIds[0], token: tournament.token });
  await tournaments.until(tournament, isOver);
  bodyOf(
    await api.post('/v1/imports?visibility=private', '[White "Secret Sal"]\n\n1. e4 e5 1-0', ann),
    201,
  );
  expect(await everything()).toEqual(before);

  // A page goes on past hidden names, and a name is listed once it has played in the open.
  await api.playOut({ players: ['John', 'Secret Sam'] });
  const names = (await api.all('/v1/players?name=se&limit=1')).map(({ name }) => name);
  expect(names).toEqual(['Secret Sam']);
});
