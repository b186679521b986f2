// Sixteen processes of the Python example play a Swiss, in the middle of which a server is killed.
import { expect } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { programAccount, startExample, untilTournament } from './programs.js';

const BOTS = 16;
const ROUNDS = 4;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** One bot thinks in its third game until its input ends, so the event cannot be over before the kill. */
const holdingRoundThree = (code) =>
  code.replace(
    'def play(game):\n',
    `def play(game, seen=set()):
    seen.add(game["id"])
    if len(seen) == 3: sys.stdin.read()\n`,
  );

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

/** The bots are spread over `nodes`. `crash` kills one or more of them, and starts them again. */
export async function expectSwissAcross(nodes, crash) {
  const client = new ParlourClient(nodes[0]);
  const order = { name: 'Class', type: 'tic-tac-toe', format: 'swiss', rounds: ROUNDS };
  const swiss = await client.tournaments.create(order);
  const accounts = await Promise.all(
    Array.from({ length: BOTS }, (_, index) =>
      programAccount(nodes[index % nodes.length], `Student ${index}`),
    ),
  );
  const bots = accounts.map((account, index) =>
    startExample('bot.py', account, [swiss.id], index === 0 ? holdingRoundThree : undefined),
  );
  await untilTournament(client, swiss, ({ entrantCount }) => entrantCount === BOTS);
  await client.tournaments.start(swiss);
  await untilTournament(
    client,
    swiss,
    ({ round, progress }) => round > 2 || (round === 2 && progress.decided > 0),
  );
  const crashedAt = Date.now();
  await crash();
  bots[0].child.stdin.end();

  for (const { ended } of bots) {
    const { code, stdout, stderr } = await ended;
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toMatch(/^Playing as .*\n(No answer .*\n)*Class is finished\.\n$/);
  }
  expect(bots.filter(({ output }) => output.stdout.includes('No answer'))).not.toEqual([]);

  const rounds = await all(client.tournaments.rounds(swiss));
  expect(rounds.map(({ round }) => round)).toEqual([1, 2, 3, 4]);
  const ids = accounts.map(({ id }) => id).toSorted((a, b) => a.localeCompare(b));
  for (const { pairings } of rounds) {
    const paired = pairings.flatMap(({ players }) => players.map(({ id }) => id));
    expect(paired.toSorted((a, b) => a.localeCompare(b))).toEqual(ids);
  }
  const pairings = rounds.flatMap((round) => round.pairings);
  const count = (BOTS / 2) * ROUNDS;
  const meetings = pairings.map(({ entrants }) => entrants.toSorted((a, b) => a - b).join());
  expect(new Set(meetings).size).toBe(count);
  expect(pairings.flatMap(({ games }) => games.map(({ how }) => how))).toEqual(
    Array(count).fill('played'),
  );

  // The points are counted anew from each account's own games, which would show a doubled one too.
  const { items } = await client.tournaments.standings(swiss);
  for (const account of accounts) {
    const games = await all(account.client.myGames());
    expect(games.map(({ status }) => status)).toEqual(Array(ROUNDS).fill('finished'));
    expect(Date.parse(games[0].updatedAt)).toBeGreaterThan(crashedAt);
    const points = games.map(({ outcome, you }) =>
      outcome.result === 'draw' ? 0.5 : Number(outcome.winners.includes(you.seat)),
    );
    expect(items.find(({ player }) => player.id === account.id).points).toBe(sum(points));
  }
  expect(sum(items.map(({ points }) => points))).toBe(count);
}
