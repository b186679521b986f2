// The games, tournaments and callers that test/http/callers.test.ts tries each route on.
import { onTestFinished } from 'vitest';
import { OPEN_ACCESS } from '../../src/domain/club/access.js';
import { SCOPES } from '../../src/domain/core/player.js';
import { buildApp } from '../../src/http/app.js';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { PASSWORD } from './api.js';
import { databaseUrlOf } from './database.js';
import { newName } from './route-table.js';

/** A second way into the server's own services, which no access setting guards. */
export async function backstageOf({ services, file }) {
  const app = await buildApp(
    { ...services, access: OPEN_ACCESS },
    { logLevel: 'silent', maxWaitMs: Infinity },
  );
  onTestFinished(() => app.close());

  const answer = (method, url, payload, token) =>
    app.inject({
      method,
      url,
      payload,
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });

  async function send(...request) {
    const { statusCode, body } = await answer(...request);
    if (statusCode >= 400) throw new Error(`${request[0]} ${request[1]}: ${body}`);
    return body && JSON.parse(body);
  }

  const post = (...request) => send('POST', ...request);
  const newAccount = () => services.signIn.signUp({ name: newName(), password: PASSWORD }, '');

  async function newAdmin() {
    const admin = await newAccount();
    await setAdmin(databaseUrlOf(file), admin.player.name, true);
    return admin;
  }

  const [steward, signedOut, banned] = [await newAdmin(), await newAccount(), await newAccount()];
  await send('DELETE', '/v1/sessions/current', undefined, signedOut.token);
  await send('PATCH', `/v1/admin/players/${banned.player.id}`, { banned: true }, steward.token);
  const keysWithout = {};
  for (const lacking of [...SCOPES, 'session']) {
    const order = { name: lacking, scopes: SCOPES.filter((scope) => scope !== lacking) };
    keysWithout[lacking] = { token: (await post('/v1/me/keys', order, steward.token)).key };
  }

  // Hashing a password is slow, so an account serves until a route has ended its session.
  const accounts = {};
  async function signedIn(role, create = newAccount) {
    const { token } = accounts[role] ?? {};
    if (token === undefined || (await services.sessions.find(token)) === null)
      accounts[role] = await create();
    return accounts[role];
  }

  /** A tournament stands where the other routes have a game: its owner is the organiser. */
  async function tournamentScene({ stage }) {
    const order = { name: 'Cup', format: 'swiss', entrants: ['John'], overTheBoard: true };
    const owner = await post('/v1/tournaments', order);
    const page = `/v1/tournaments/${owner.id}`;
    const otherSeat = await post(`${page}/join`, { name: 'Tom' });
    if (stage === 'running') await post(`${page}/start`, {}, owner.token);
    return { owner, otherSeat, otherGame: otherTournament, pages: [page] };
  }

  async function gameScene({ stage, type }) {
    const players = ['John', { open: true }, ...(stage === 'waiting' ? [{ open: true }] : [])];
    const owner = await post('/v1/games', { type, players });
    const page = `/v1/games/${owner.id}`;
    const otherSeat = await post(`${page}/join`, { name: 'Tom' });
    if (['over', 'rematch'].includes(stage)) await post(`${page}/quit`, {}, otherSeat.token);
    if (stage === 'rematch') await post(`${page}/rematch`, {}, otherSeat.token);
    return { owner, otherSeat, otherGame, pages: [page, `${page}/chat`] };
  }

  const otherGame = await post('/v1/games', { players: ['Ida', 'Max'] });
  const otherTournament = await post('/v1/tournaments', { name: 'Other', format: 'swiss' });

  return {
    /** `callers` has the token of each kind of caller. `look` gives all that a refusal must leave as it is. */
    async setScene({ path, 'x-scope': scope = 'read' }, route) {
      const sceneOf = path.includes('/tournaments') ? tournamentScene : gameScene;
      const { pages, ...holders } = await sceneOf(route);
      const callers = {
        ...holders,
        nobody: {},
        spectator: await signedIn('spectator'),
        admin: await signedIn('admin', newAdmin),
        keyWithoutScope: keysWithout[scope],
        signedOut,
        banned,
      };
      const player = route.isOfAccount
        ? (await signedIn('target')).player
        : holders.owner.players?.[0];
      return {
        callers,
        id: path.includes('/players') ? player.id : holders.owner.id,
        look: async () =>
          (await Promise.all(pages.map((page) => answer('GET', page))))
            .map(({ body }) => body)
            .join(),
      };
    },
  };
}
