import { randomUUID } from 'node:crypto';
import { openConnection } from './http.js';
import { inLongGames, LONG_TARGET } from './long-games.js';

/**
 * Plays whole games over Parlour's routes, which the ceiling has too. Several ports take turns.
 * With an `account`'s token, the players are its users.
 */
export async function restPlayer(ports, index, { withKeys = false, account } = {}) {
  const connections = await Promise.all([ports].flat().map(openConnection));
  let sent = index;
  const send = (...request) => connections[(sent += 1) % connections.length].send(...request);
  const close = () => connections.forEach((connection) => connection.close());
  const names = [`John ${index}`, `Tom ${index}`];
  const players = account ? names.map((name) => ({ name, externalId: name })) : names;
  const body = JSON.stringify({ players });
  const newKey = () => (withKeys ? randomUUID() : undefined);

  async function rollToEnd({ id, token }, timeRoll) {
    let answer;
    do {
      answer = await timeRoll(() =>
        send('POST', `/v1/games/${id}/rolls`, { token: account ?? token, key: newKey() }),
      );
    } while (answer.includes('"status":"active"'));
  }

  async function playGame(timeRoll) {
    const created = await send('POST', '/v1/games', { body, token: account, key: newKey() });
    await rollToEnd(JSON.parse(created), timeRoll);
  }

  return { playGame, rollToEnd, close };
}

export async function longRestPlayer(port, index) {
  const connection = await openConnection(port);
  const { send } = connection;
  const players = [`John ${index}`, `Tom ${index}`];
  const body = JSON.stringify({ players, options: { target: LONG_TARGET } });
  return inLongGames(connection, async () => {
    const { id, token } = JSON.parse(await send('POST', '/v1/games', { body }));
    return {
      roll: async () =>
        (await send('POST', `/v1/games/${id}/rolls`, { token })).includes('"status":"active"'),
    };
  });
}
