// For random games and filters, the list, the stats and the exports all say what was played.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openApi } from '../support/api.js';

const NAMES = ['John', 'Tom', 'Ann'];
const START = Date.parse('2026-01-01');
const HALF_DAY_MS = 12 * 3_600_000;
const GAMES = 36;

const MANUAL_ROUNDS = [
  [
    [6, 6],
    [1, 2],
  ],
  [
    [1, 1],
    [5, 4],
  ],
  [
    [4, 4],
    [6, 3],
  ],
];
const CELLS = [
  [0, 3, 1, 4, 2],
  [0, 3, 1, 4, 8, 5],
  [0, 1, 2, 4, 3, 5, 7, 6, 8],
];
const WINNING_SEATS = [0, 1, null];

const sometimes = (values) => fc.option(values, { nil: undefined, freq: 2 });
const twoNames = fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 2 });

const plans = fc.record({
  names: twoNames,
  play: fc.constantFrom('server', 'server', 'manual', 'tic-tac-toe'),
  ending: fc.constantFrom('finished', 'finished', 'finished', 'finished', 'active', 'abandoned'),
  visibility: fc.constantFrom('public', 'public', 'public', 'unlisted'),
  script: fc.nat(2),
});

// A game's own millisecond, or one beside it.
const moments = fc
  .tuple(fc.nat(GAMES), fc.constantFrom(-1, 0, 1))
  .map(([index, offset]) => START + index * HALF_DAY_MS + offset);

const filters = fc.record({
  names: twoNames,
  ends: fc.tuple(moments, moments).map((ends) => ends.toSorted((one, other) => one - other)),
  given: fc.constantFrom(['from', 'to'], ['from'], ['to'], []),
  type: sometimes(fc.constantFrom('dice', 'tic-tac-toe')),
  practice: sometimes(fc.boolean()),
});

/** Plays a plan, and notes what happened: the pairs by round, and the seat that won. */
async function play(api, { names, play: how, ending, visibility, script }, createdAt) {
  const type = how === 'tic-tac-toe' ? how : 'dice';
  const options = type === 'dice' ? { dice: how, target: 8 } : undefined;
  const game = await api.create({ type, players: names, visibility, options });
  const rounds = [];
  let winner = WINNING_SEATS[script];
  if (ending === 'abandoned') await api.write(game, 'quit');
  else if (ending === 'finished' && type === 'dice') {
    const scores = [0, 0];
    while (Math.max(...scores) < 8) {
      const { state } = await api.roll(
        game,
        how === 'manual' ? { dice: MANUAL_ROUNDS[script] } : {},
      );
      rounds.push(state.lastRound.dice);
      state.lastRound.dice.forEach(([one, other], seat) => (scores[seat] += one + other));
    }
    winner = Math.min(...scores) >= 8 ? null : scores.findIndex((score) => score >= 8);
  } else if (ending === 'finished')
    for (const cell of CELLS[script]) await api.move(game, { type: 'place', cell });
  const { id, players } = game;
  return {
    id,
    players,
    names,
    type,
    practice: how === 'manual',
    ending,
    visibility,
    createdAt,
    rounds,
    winner,
  };
}

function tallyOf(games, name) {
  const won = games.filter(({ names, winner }) => names[winner] === name).length;
  const drawn = games.filter(({ winner }) => winner === null).length;
  return { played: games.length, won, drawn, lost: games.length - won - drawn };
}

const facesOf = (pairs) =>
  [1, 2, 3, 4, 5, 6].map((face) => pairs.flat().filter((die) => die === face).length);

const idsOf = (games) => games.map(({ id }) => id).sort();

const queryOf = (fields) =>
  new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined)).toString();

it('gives the same games by the list, the stats and the exports', async () => {
  let time = START;
  const api = await openApi({ now: () => time });
  const games = [];
  for (const plan of fc.sample(fc.noBias(plans), { seed: 15, numRuns: GAMES })) {
    games.push(await play(api, plan, time));
    time += HALF_DAY_MS;
  }
  const idOf = (name) =>
    games.flatMap(({ players }) => players).find((one) => one.name === name).id;
  const exported = async (what, fields) =>
    (await api.app.inject(`/v1/exports/${what}?${queryOf({ format: 'ndjson', ...fields })}`)).body
      .split('\n')
      .filter((line) => line !== '')
      .map((line) => JSON.parse(line));

  let gamesCompared = 0;
  for (const filter of fc.sample(fc.noBias(filters), { seed: 15, numRuns: 30 })) {
    const {
      names: [name, opponent],
      ends,
      given,
      type,
      practice,
    } = filter;
    const from = given.includes('from') ? ends[0] : undefined;
    const to = given.includes('to') ? ends[1] : undefined;
    const span = {
      from: from && new Date(from).toISOString(),
      to: to && new Date(to).toISOString(),
    };
    const [playerId, opponentId] = [idOf(name), idOf(opponent)];
    const inSpan = games.filter(
      (game) =>
        game.names.includes(name) &&
        game.createdAt >= (from ?? 0) &&
        game.createdAt <= (to ?? Infinity),
    );
    const finished = inSpan.filter(
      (game) =>
        game.ending === 'finished' &&
        game.type === (type ?? game.type) &&
        game.practice === (practice ?? game.practice),
    );
    const listed = finished.filter(({ visibility }) => visibility === 'public');
    const against = listed.filter((game) => game.names.includes(opponent));
    gamesCompared += against.length;

    const shared = { ...span, type, practice };
    for (const { expected, other } of [
      { expected: listed },
      { expected: against, other: opponentId },
    ]) {
      const fields = { ...shared, status: 'finished', playerId, opponentId: other };
      expect(idsOf(await api.all(`/v1/games?${queryOf(fields)}`))).toEqual(idsOf(expected));
      expect(idsOf(await exported('games', fields))).toEqual(idsOf(expected));
    }

    const statsOf = (fields) => api.read(`/v1/players/${playerId}/stats?${queryOf(fields)}`);
    expect(await statsOf(shared)).toMatchObject(tallyOf(finished, name));
    expect(await statsOf({ ...shared, visibility: 'public', opponentId })).toMatchObject({
      ...tallyOf(listed, name),
      types: ['dice', 'tic-tac-toe']
        .map((one) => ({
          type: one,
          ...tallyOf(
            listed.filter((game) => game.type === one),
            name,
          ),
        }))
        .filter(({ played }) => played > 0),
      headToHead: { items: against.length === 0 ? [] : [tallyOf(against, name)] },
    });

    const rolled = inSpan.filter((game) => game.type === 'dice' && !game.practice);
    const ranked = rolled.filter(({ ending }) => ending === 'finished');
    const board = await api.all(`/v1/leaderboards/dice?${queryOf(span)}`);
    expect(board.filter((row) => row.name === name)).toMatchObject(
      ranked.length === 0 ? [] : [tallyOf(ranked, name)],
    );

    const faces = facesOf(
      rolled
        .filter(({ visibility }) => visibility === 'public')
        .flatMap(({ rounds, names }) => rounds.map((round) => round[names.indexOf(name)])),
    );
    const dice = await api.read(
      `/v1/stats/dice?${queryOf({ ...span, playerId, visibility: 'public' })}`,
    );
    expect(dice.faces).toEqual(faces);
    const rolls = await exported('rolls', { ...span, playerId, practice: false });
    const own = rolls.filter(({ player }) => player === name);
    expect(facesOf(own.map(({ die1, die2 }) => [die1, die2]))).toEqual(faces);
  }
  expect(gamesCompared).toBeGreaterThan(20);
});
