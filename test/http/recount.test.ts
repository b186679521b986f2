// After any mix of play, removal and erasure, what is counted equals what is left.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openApi } from '../support/api.js';
import { openClub } from '../support/club-mix.js';
import { storedRows } from '../support/users.js';
import { expectSoundLedger } from '../support/wallets.js';

const NOTHING = { played: 0, won: 0, drawn: 0, lost: 0 };
const SPAN = 'from=2000-01-01';

const UPKEEP = ['abandon', 'removeGame', 'removeLine', 'removeGamesOf', 'rename', 'erase'];
const steps = fc.array(
  fc.tuple(
    fc.oneof(
      { arbitrary: fc.constant('play'), weight: 3 },
      { arbitrary: fc.constantFrom('removeGame', ...UPKEEP), weight: 2 },
    ),
    fc.array(fc.noBias(fc.nat(839)), { minLength: 4, maxLength: 4 }),
  ),
  { minLength: 40, maxLength: 40 },
);

const tracesIn = (text, words) =>
  words.flatMap((word) => text.match(new RegExp(`${word}.{0,120}`, 'gis')) ?? []);

const countsOf = ({ played, won, drawn, lost }) => ({ played, won, drawn, lost });

/** Every game here has two seats. */
function recount(games, playerId) {
  const tally = { ...NOTHING };
  for (const { players, outcome } of games) {
    const seat = players.findIndex(({ id }) => id === playerId);
    if (seat < 0) continue;
    tally.played += 1;
    if (outcome.result === 'draw') tally.drawn += 1;
    if (outcome.result === 'win') tally[outcome.winners.includes(seat) ? 'won' : 'lost'] += 1;
  }
  return tally;
}

/** By player, for those who have played any of the games. */
const recountAll = (games, playerIds) =>
  Object.fromEntries(
    [...playerIds].map((id) => [id, recount(games, id)]).filter(([, { played }]) => played > 0),
  );

async function expectRecords(api, playerId, games, playerIds) {
  const own = games.filter(({ players }) => players.some(({ id }) => id === playerId));
  for (const query of ['practice=false', 'practice=true', `practice=false&${SPAN}`]) {
    const counted = own.filter(({ practice }) => query.includes(`practice=${practice}`));
    const { status, body } = await api.get(`/v1/players/${playerId}/stats?${query}`);
    if (status === 404 && own.length === 0) return;
    expect(countsOf(body), query).toEqual(recount(counted, playerId));
    for (const { type, ...tally } of body.types)
      expect(tally).toEqual(
        recount(
          counted.filter((game) => game.type === type),
          playerId,
        ),
      );
    expect(new Set(body.types.map(({ type }) => type))).toEqual(
      new Set(counted.map(({ type }) => type)),
    );
    const against = [...playerIds].flatMap((id) => {
      const met = counted.filter(({ players }) => players.some((player) => player.id === id));
      return id === playerId || met.length === 0 ? [] : [[id, recount(met, playerId)]];
    });
    expect(
      Object.fromEntries(body.headToHead.items.map((row) => [row.opponent.id, countsOf(row)])),
    ).toEqual(Object.fromEntries(against));
  }
}

async function expectCounts(api, { admin, games: records, playerIds }) {
  const games = [];
  for (const { id, isOneCaller } of records) {
    const last = (await api.all(`/v1/games/${id}/history`, admin)).at(-1);
    const game = await api.read(`/v1/games/${id}`, admin);
    games.push({ ...game, isFree: isOneCaller && last.kind === 'quit' });
  }
  const counted = games.filter((one) => one.status === 'finished' && one.visibility !== 'private');
  for (const playerId of playerIds) await expectRecords(api, playerId, counted, playerIds);

  for (const board of ['dice', `dice?${SPAN}`, `tic-tac-toe?${SPAN}`, `texas-holdem?${SPAN}`]) {
    const ranked = counted.filter(
      (one) => board.startsWith(one.type) && !one.practice && !one.isFree,
    );
    const rows = await api.all(`/v1/leaderboards/${board}`);
    expect(Object.fromEntries(rows.map((row) => [row.playerId, countsOf(row)])), board).toEqual(
      recountAll(ranked, playerIds),
    );
  }

  const kindsOf = (list) => list.map(({ type, status }) => `${type} ${status}`).sort();
  const stored = await api.services.countGames();
  expect(stored.filter(({ count }) => count < 0)).toEqual([]);
  expect(kindsOf(stored.flatMap((row) => Array(row.count).fill(row)))).toEqual(kindsOf(games));
}

async function allThatIsShown(api, { admin, site, people, games, playerIds }) {
  const paths = ['/v1/games', '/v1/players', '/v1/exports/games', '/v1/exports/rolls'];
  paths.push(
    ...['players', 'games', 'log', 'reports'].map((list) => `/v1/admin/${list}?limit=100`),
  );
  for (const type of ['dice', 'tic-tac-toe']) paths.push(`/v1/leaderboards/${type}`);
  for (const id of playerIds) paths.push(`/v1/players/${id}/stats`);
  for (const { id } of games)
    for (const rest of ['', '?version=0', '/history', '/chat', '/export'])
      paths.push(`/v1/games/${id}${rest}`);
  const answers = [];
  for (const path of paths) answers.push((await api.get(path, admin)).body);
  for (const account of [site, ...people.filter(({ kind }) => kind === 'account')]) {
    for (const rest of ['games', 'export']) answers.push(await api.read(`/v1/me/${rest}`, account));
    answers.push(await api.all('/v1/me/events', account));
    const { chips } = await api.read('/v1/me', account);
    expectSoundLedger(await api.all('/v1/me/ledger', account), chips);
  }
  return JSON.stringify(answers);
}

it('keeps every tally equal to a recount, and nothing that was erased', async () => {
  await fc.assert(
    fc.asyncProperty(steps, async (mix) => {
      let skippedMs = 0;
      const api = await openApi({ now: () => Date.now() + skippedMs });
      const club = await openClub(api);
      for (const [step, numbers] of mix) await club.take(step, numbers);
      await expectCounts(api, club);
      const shown = await allThatIsShown(api, club);
      expect(tracesIn(shown, club.erased)).toEqual([]);
      // The search does find what was never erased.
      const lines = club.games.flatMap((game) => game.lines.map(({ text }) => text));
      const kept = lines.filter((text) => !club.erased.includes(text));
      expect(kept.filter((text) => tracesIn(shown, [text]).length === 0)).toEqual([]);

      // On PostgreSQL a former name is kept until the sweep after every node has heard of the new one.
      skippedMs = 10_000;
      await api.restart();
      const storedTraces = async () => tracesIn(await storedRows(api.file), club.erased);
      await expect.poll(storedTraces, { timeout: 30_000 }).toEqual([]);
      await api.stop();
    }),
    { seed: 18, numRuns: Number(process.env.RECOUNT_RUNS ?? 3), endOnFailure: true },
  );
}, 600_000);
