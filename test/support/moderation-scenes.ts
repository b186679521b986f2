// Where each route of admins, reports and blocks can succeed, for test/faults/every-route.test.ts.
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { PASSWORD } from './api.js';
import { call } from './over-http.js';

/** A scene has the id that its route's path names, the token, and the `fields` that its body must have. */
export async function moderationScenesOf(server, databaseUrl) {
  const post = async (path, body, token?) =>
    (await call(server, 'POST', path, { body, token })).body;
  const credentials = { name: 'Admin', password: PASSWORD };
  await post('/v1/accounts', credentials);
  await setAdmin(databaseUrl, credentials.name, true);
  const { token } = await post('/v1/sessions', credentials);
  let members = 0;

  async function newMember() {
    const body = { name: `Member ${(members += 1)}`, password: PASSWORD };
    return (await post('/v1/accounts', body)).player;
  }

  async function gameWithChat() {
    const game = await post('/v1/games', { players: ['John', 'Tom'] });
    await post(`/v1/games/${game.id}/chat`, { text: 'Hello' }, game.token);
    return game;
  }

  async function subjectOf(path) {
    if (path === '/v1/me/blocks') return { fields: { playerId: (await newMember()).id } };
    if (/\/(players|blocks)\//.test(path)) return newMember();
    if (path.includes('/invitations/')) return post('/v1/admin/invitations', {}, token);
    if (path.includes('/tournaments/'))
      return post('/v1/tournaments', { name: 'Cup', format: 'swiss' });
    const game = await gameWithChat();
    const line = { playerId: undefined, gameId: game.id, line: 1 };
    if (path.includes('/reports/')) return post('/v1/reports', line, game.token);
    return path === '/v1/reports' ? { fields: line } : game;
  }

  return async ({ path }) => {
    const { id, fields } = await subjectOf(path);
    return { id, fields, token };
  };
}
