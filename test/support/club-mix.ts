// A small club in which things happen by number, and which remembers what must be left of them.
import { expect } from 'vitest';
import { bodyOf } from './api.js';

const KINDS = [
  { type: 'dice', options: { target: 12 } },
  { type: 'dice', options: { target: 12 }, visibility: 'unlisted' },
  { type: 'dice', options: { dice: 'manual' }, isResigned: true },
  { type: 'dice', options: { target: 12 }, visibility: 'private' },
  { type: 'tic-tac-toe' },
  { type: 'tic-tac-toe', rated: true, clock: { moveSeconds: 600 }, needs: ['account', 'user'] },
  { type: 'texas-holdem', wallet: true, isResigned: true, needs: ['account'] },
];

const pick = (list, number) => list[number % list.length];

/** Every name and line is a word of its own, so that a search finds it anywhere. */
export async function openClub(api) {
  let count = 0;
  const word = (stem) => `${stem}${(count += 1)}q`;
  const admin = await api.signUpAdmin();
  const site = await api.signUp('Site');
  const asAdmin = (method, path, body) =>
    api.send(method, `/v1/admin/${path}`, { token: admin.token, body });

  async function newPerson(kind) {
    const name = word('Name');
    const person = { kind, name, lines: [] };
    if (kind === 'user') return { ...person, token: site.token, externalId: word('external') };
    return kind === 'account' ? { ...person, token: (await api.signUp(name)).token } : person;
  }

  const people = [];
  for (const kind of ['account', 'account', 'user', 'user', 'guest', 'guest', 'guest'])
    people.push(await newPerson(kind));
  const club = { admin, site, people, games: [], erased: [], playerIds: new Set() };

  const seatOf = ({ kind, name, externalId }) =>
    kind === 'account' ? { me: true } : { name, externalId };

  /** Gives the game, and the token that plays each seat. */
  async function seat(order, [host, other], isTogether) {
    const players = [seatOf(host), isTogether ? seatOf(other) : { open: true }];
    const game = await api.create({ ...order, players }, { token: host.token });
    const first = host.token ?? game.token;
    if (isTogether) return { game, tokens: [first, first] };
    const arrival = { ...(other.kind !== 'account' && seatOf(other)), invitation: game.invitation };
    const joined = bodyOf(await api.write(game, 'join', arrival, { token: other.token }));
    return { game: joined, tokens: [first, other.token ?? joined.token] };
  }

  async function playOut({ id }, tokens, number) {
    let game = await api.read(`/v1/games/${id}`, admin);
    while (game.outcome === null) {
      const [seat] = game.toAct;
      const holder = { id, token: tokens[seat] };
      const { you } = await api.read(`/v1/games/${id}?seat=${seat}`, holder);
      game = await api.move(holder, pick(you.legal, number + game.version), { seat });
    }
  }

  async function play([one, two, three, four]) {
    const { needs, isResigned, ...order } = pick(KINDS, one);
    const able = people.filter(({ kind }) => kind === pick(needs ?? [kind], two));
    const host = pick(able, three);
    const pair = [host, pick(able.toSpliced(able.indexOf(host), 1), four)];
    const areAll = (kind) => pair.every((person) => person.kind === kind);
    const isTogether = areAll('guest') && two % 2 === 0;
    const { game, tokens } = await seat(order, pair, isTogether);
    const { id } = game;
    const record = { id, isOneCaller: isTogether || areAll('user'), lines: [] };
    club.games.push(record);
    for (const [seat, person] of pair.entries()) {
      club.playerIds.add((person.id = game.players[seat].id));
      const text = word('line');
      const said = await api.write(
        { id, token: tokens[seat] },
        'chat',
        { text, seat },
        { key: text },
      );
      record.lines.push(bodyOf(said, 201));
      person.lines.push(text);
    }
    const ending = (three + four) % 5;
    if (ending === 0) return;
    if (isResigned || ending < 3)
      bodyOf(await api.write({ id, token: tokens[four % 2] }, 'quit', { seat: four % 2 }));
    else await playOut(game, tokens, four);
  }

  function forget(record) {
    club.games.splice(club.games.indexOf(record), 1);
    club.erased.push(...record.lines.map(({ text }) => text));
  }

  const withGame = (act) => async (numbers) =>
    club.games.length > 0 && act(pick(club.games, numbers[0]), numbers[1]);

  /** A guest who has no game left is no longer known to the server. */
  const withPlayer = (act) => async (numbers) => {
    const person = pick(people, numbers[0]);
    if (person.id === undefined) return;
    if ((await asAdmin('GET', `players/${person.id}`)).status === 200) await act(person);
  };

  const steps = {
    play,
    abandon: withGame(async ({ id }) => {
      expect([200, 409]).toContain((await asAdmin('POST', `games/${id}/abandon`, {})).status);
    }),
    removeGame: withGame(async (record) => {
      bodyOf(await asAdmin('DELETE', `games/${record.id}`), 204);
      forget(record);
    }),
    removeLine: withGame(async ({ id, lines }, number) => {
      const line = pick(lines, number);
      bodyOf(await asAdmin('DELETE', `games/${id}/chat/${line.number}`), 204);
      club.erased.push(line.text);
    }),
    removeGamesOf: withPlayer(async ({ id }) => {
      const theirs = club.games.filter(({ lines }) => lines.some((line) => line.playerId === id));
      const answer = bodyOf(await asAdmin('DELETE', `players/${id}/games`));
      expect(answer).toEqual({ removed: theirs.length, more: false });
      theirs.forEach(forget);
    }),
    rename: withPlayer(async (person) => {
      const name = word('Renamed');
      bodyOf(await asAdmin('PATCH', `players/${person.id}`, { name }));
      club.erased.push(person.name);
      person.name = name;
      // A guest is their name, so nobody can play as one who has been renamed.
      if (person.kind === 'guest') people[people.indexOf(person)] = await newPerson('guest');
    }),
    erase: withPlayer(async (person) => {
      const { kind, token, externalId, name, lines } = person;
      if (kind === 'guest') return;
      const path = kind === 'user' ? `/v1/me/users/${externalId}` : '/v1/me';
      bodyOf(await api.send('DELETE', path, { token }), 204);
      club.erased.push(name, ...lines, ...(externalId ? [externalId] : []));
      people[people.indexOf(person)] = await newPerson(kind);
    }),
  };
  return Object.assign(club, { take: (step, numbers) => steps[step](numbers) });
}
