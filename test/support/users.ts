import Sqlite from 'better-sqlite3';
import { bodyOf, openApi } from './api.js';
import { databaseUrlOf, POSTGRES_URL, storedText } from './database.js';

export const OPEN = { open: true };
export const RATED = { type: 'tic-tac-toe', rated: true, clock: { moveSeconds: 600 } };

export const user = (externalId, name = `User ${externalId}`) => ({ name, externalId });

/** A back end's account, and calls that it makes with its own token. */
export async function backEnd(api, name) {
  const { token, player } = await api.signUp(name);
  const write = (game, route, body, request) => api.write(game, route, body, { token, ...request });
  return {
    token,
    id: player.id,
    write,
    play: async (...call) => bodyOf(await write(...call)),
    create: (body, request) => api.create(body, { token, ...request }),
    read: (game, query = '') => api.read(`/v1/games/${game.id}${query}`, { token }),
    erase: (id) => api.send('DELETE', `/v1/me/users/${encodeURIComponent(id)}`, { token }),
  };
}

export async function openSite(options) {
  const api = await openApi(options);
  return { api, site: await backEnd(api, 'Site') };
}

/** Every row of every table, as text. */
export async function storedRows(file) {
  if (POSTGRES_URL) return storedText(file);
  const database = new Sqlite(databaseUrlOf(file).slice('file:'.length), { readonly: true });
  const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").all();
  const rows = tables.map(({ name }) => database.prepare(`SELECT * FROM "${name}"`).all());
  database.close();
  return JSON.stringify(rows);
}
