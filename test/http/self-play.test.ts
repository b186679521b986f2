import { expect, it } from 'vitest';
import { bodyOf, openApi } from '../support/api.js';
import { tournamentsOf } from '../support/tournament-api.js';
import { backEnd, OPEN, user } from '../support/users.js';

const SPANS = ['', 'from=2000-01-01'];

it('keeps a resignation to oneself off the public boards, and in every record', async () => {
  const api = await openApi();
  const resign = async (game, seat, token = game.token) =>
    bodyOf(await api.write(game, 'quit', { seat }, { token }));
  const board = async (query, request) =>
    (await api.all(`/v1/leaderboards/dice?${query}`, request))
      .map(({ name, won, played }) => `${name} ${won}/${played}`)
      .sort();

  // One token, with two seats and with three.
  const { players, outcome } = await resign(await api.create({ players: ['Spam', 'Tom'] }), 1);
  expect(outcome).toMatchObject({ result: 'win', winners: [0], reason: 'resigned' });
  const three = await api.create({ players: ['Spam', 'Tom', 'Ann'] });
  await resign(three, 1);
  await resign(three, 2);

  // An account and the guest that it brought, its users however they met, and an organiser's guests.
  const site = await backEnd(api, 'Site');
  await resign(await site.create({ players: [{ me: true }, 'Tom'] }), 1);
  const users = await site.create({ players: [user('a'), OPEN] });
  await site.play(users, 'join', user('b'));
  await resign(users, 1, site.token);
  const tournaments = tournamentsOf(api);
  const cup = await tournaments.started({ type: 'dice', entrants: ['Spam', 'Cup'] });
  const final = await tournaments.nextGame(cup);
  const seated = (await api.read(`/v1/games/${final.id}`)).players.map(({ name }) => name);
  await resign(final, seated.indexOf('Cup'));
  for (const span of SPANS) expect(await board(span)).toEqual([]);

  // Two callers, and one caller's game that is played to its end after a seat has gone.
  const apart = await api.create({ players: ['Spam', OPEN] });
  await resign(await api.join(apart, 'Tom'), 1);
  const played = await api.create({ players: ['X', 'Y', 'Z'], options: { target: 2 } });
  await resign(played, 2);
  expect((await api.roll(played)).outcome.result).toBe('draw');

  await api.restart();
  for (const span of SPANS) {
    expect(await board(span)).toEqual(['Spam 1/1', 'Tom 0/1', 'X 0/1', 'Y 0/1', 'Z 0/1']);
    expect(await board(`owner=me&${span}`, site)).toEqual(['User a 1/1', 'User b 0/1']);
    const [spam, tom] = players.map(({ id }) => id);
    expect(await api.read(`/v1/players/${spam}/stats?opponentId=${tom}&${span}`)).toMatchObject({
      types: [{ type: 'dice', played: 4, won: 4 }],
      headToHead: { items: [{ played: 3, won: 3 }] },
    });
  }
});
