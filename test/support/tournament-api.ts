// Tournaments, through the app that `openApi` opens.
import { bodyOf } from './api.js';

export const isOver = ({ status }) => status === 'finished' || status === 'cancelled';

export function tournamentsOf(api) {
  const send = ({ id, token }, route, body = {}, request = {}) =>
    api.post(`/v1/tournaments/${id}/${route}`, body, { token, ...request });
  const read = ({ id, token }, rest = '') => api.read(`/v1/tournaments/${id}${rest}`, { token });
  const order = (body, request) =>
    api.post(
      '/v1/tournaments',
      { name: 'Friday night', type: 'tic-tac-toe', format: 'round-robin', ...body },
      request,
    );

  /** Waits, by long polls, until `isReady` holds for the tournament. */
  async function until(tournament, isReady) {
    let seen = await read(tournament);
    while (!(await isReady(seen))) seen = await read(tournament, `?after=${seen.version}&wait=60`);
    return seen;
  }

  /** Makes the last legal move each time. In tic-tac-toe, seat 0 then wins with cells 2, 4 and 6. */
  async function playGame(game) {
    for (;;) {
      const seen = await api.until(game, ({ outcome, you }) => outcome || you.legal.length > 0);
      if (seen.outcome !== null) return;
      await api.move(game, seen.you.legal.at(-1), { seat: seen.you.seat });
    }
  }

  const create = async (body, request) => bodyOf(await order(body, request), 201);
  const write = async (...call) => bodyOf(await send(...call));

  return {
    send,
    read,
    order,
    create,
    write,
    until,
    playGame,

    async started(body, request) {
      const created = await create(body, request);
      return { ...(await write(created, 'start')), token: created.token };
    },

    /** Gives the answer with the token that plays the entrant. */
    join: async ({ id }, body, token) => ({ token, ...(await write({ id, token }, 'join', body)) }),

    /** Plays all the games of the tournament's `token`, to its end. */
    playOut: (tournament) =>
      until(tournament, async (seen) => {
        const ids = seen.you?.gameIds ?? [];
        await Promise.all(ids.map((id) => playGame({ id, token: tournament.token })));
        return isOver(seen);
      }),

    /** The caller's first game, once there is one. */
    async nextGame(tournament) {
      const { you } = await until(tournament, (seen) => seen.you.gameIds.length > 0);
      return { id: you.gameIds[0], token: tournament.token };
    },

    /** The round's pairings, once it has begun. */
    async pairings(tournament, round) {
      await until(tournament, (seen) => seen.round >= round);
      return (await read(tournament, `/rounds?round=${round}`)).items[0].pairings;
    },

    /** The points of each entrant, by name. */
    async points(tournament) {
      const { items } = await read(tournament, '/standings');
      return Object.fromEntries(items.map(({ player, points }) => [player.name, points]));
    },
  };
}
