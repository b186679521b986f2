import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';

/** One request over a real socket, with no retry. */
export async function call({ url }, method, path, { body, token, key, headers } = {}) {
  const response = await fetch(url + path, {
    method,
    body: typeof body === 'string' ? body : JSON.stringify(body),
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(key && { 'idempotency-key': key }),
      ...headers,
    },
  });
  const isJson = /[/+]json/.test(response.headers.get('content-type'));
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: await (isJson ? response.json() : response.text()),
  };
}

export const createLongGame = async (server) =>
  (
    await call(server, 'POST', '/v1/games', {
      body: { players: ['John', 'Tom'], options: { target: 10_000 } },
    })
  ).body;

export const roll = (server, { id, token }, key) =>
  call(server, 'POST', `/v1/games/${id}/rolls`, { token, key });

/** A connection of the test's own to a server's database, as an operator's shell would have. */
export function openDatabaseOf({ cwd }) {
  const database = new Sqlite(`${cwd}/data/parlour.db`);
  onTestFinished(() => database.close());
  return database;
}
