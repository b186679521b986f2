import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findStockfish } from '../../src/bots/stockfish.js';
import { thinkingTime } from '../../src/cli/bot/thinking-time.js';
import { expectOneLine, launch, serve } from '../support/process.js';
import { challenge, endOf, programAccount, untilTournament } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';
import { startTestServer } from '../support/server.js';

const MATE_IN_ONE = { preset: { fen: '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1' } };

const startBot = ({ url, key }, args) =>
  launch(['bot', '--url', url, ...args], { env: { PARLOUR_TOKEN: key } });

/** An engine that passes the trial, and runs the shell's `onGo` in a game. It logs its commands. */
function fakeEngine(onGo) {
  const path = join(scratchFolder(), 'engine');
  const script = `#!/bin/sh
    while read line; do
      echo "$line" >> '${path}.log'
      case $line in
        uci) echo uciok;; isready) echo readyok;; 'go movetime 1') echo bestmove e2e4;;
        go*) ${onGo};;
      esac
    done`;
  writeFileSync(path, script, { mode: 0o755 });
  return path;
}

it.each([
  ['no clock', undefined, 0, null, 1000],
  ['no clock and --move-ms', undefined, 0, 70, 70],
  ['a time for each move', { moveSeconds: 10 }, 8000, null, 7500],
  ['a time below --move-ms', { moveSeconds: 10 }, 8000, 9000, 7500],
  ['the last moment', { moveSeconds: 10 }, 400, null, 200],
  ['a deadline that has passed', { moveSeconds: 10 }, -5, null, 1],
  ['days for each move', { moveSeconds: 864_000 }, 864_000_000, null, 30_000],
  ['a bank', { incrementSeconds: 2 }, 8000, null, { white: 50_000, black: 7500, increment: 2000 }],
  ['a low bank and --move-ms', { incrementSeconds: 0 }, 8000, 5000, 750],
])('gives Black its time with %s', (_what, clock, leftMs, moveMs, expected) => {
  const deadline = clock && new Date(leftMs).toISOString();
  const game = { clock, deadline, timeLeftMs: [50_000, 9000], toAct: [1] };
  expect(thinkingTime(game, 0, moveMs)).toEqual(expected);
});

it('accepts chess alone, tells the engine the clocks, and outlives its server', async () => {
  const server = await serve();
  const [ann, bob] = await Promise.all(['Ann', 'Bob'].map((name) => programAccount(server, name)));
  const chess = {
    type: 'chess',
    players: [{ account: 'Ann' }, { me: true }],
    options: MATE_IN_ONE,
    clock: { initialSeconds: 300, incrementSeconds: 2 },
  };
  const [early, dice] = [await bob.client.createGame(chess), await challenge(bob, ann)];
  const engine = fakeEngine('echo bestmove a1a8');
  const bot = startBot(ann, ['--uci', engine]);
  expect((await endOf(bob.client, dice)).outcome.reason).toBe('declined');
  await bot.printed(new RegExp(`Ann v Bob \\(${early.id}\\): Ann wins`));
  expect(readFileSync(`${engine}.log`, 'utf8')).toMatch(
    /^go wtime 2\d{5} btime 300000 winc 2000 binc 2000$/m,
  );

  await server.stop('SIGKILL');
  await serve({ cwd: server.cwd, env: { PORT: server.port } });
  expect((await endOf(bob.client, await bob.client.rematch(early.id).then(playMate))).status).toBe(
    'finished',
  );
  const late = await bob.client.createGame(chess);
  expect((await endOf(bob.client, late)).outcome).toMatchObject({ reason: 'checkmate' });
  expect(bot.output.stderr).toBe('');

  // The rematch swaps the seats, so the mate is Bob's once the bot has accepted.
  async function playMate({ id, version }) {
    await bob.client.waitForVersion(id, { after: version });
    return bob.client.move(id, { move: { type: 'move', notation: 'Ra8' } });
  }
});

it('says in one line what is wrong with the engine, the key or the tournament', async () => {
  const ann = await programAccount(await startTestServer(), 'Ann');
  const { id } = await ann.client.createGame({ type: 'chess', players: [{ me: true }, 'Tom'] });
  const dice = await ann.client.tournaments.create({ name: 'Cup', format: 'knockout' });
  const sound = fakeEngine('echo bestmove e2e4');
  const cases = [
    [ann, [`${sound}.missing`], /engine\.missing was not found\.$/],
    [ann, [scratchFolder()], /cannot be run \(EACCES\)\.$/],
    [ann, [fakeEngine('exit 1')], `ended without giving a move in game ${id}.`],
    [ann, [fakeEngine('echo bestmove e2e5')], `chose "e2e5", which is not legal in game ${id}`],
    [ann, [sound, dice.id], 'Cup is a tournament of dice'],
    [ann, [sound, '--move-ms', 'soon'], '--move-ms takes a whole number'],
    [{ ...ann, key: `${ann.key}x` }, [sound], 'does not know this key'],
  ];
  for (const [account, args, cause] of cases)
    expectOneLine(
      { ...(await startBot(account, ['--uci', args].flat()).ended), stdout: '' },
      cause,
    );
});

// .ci/run installs Stockfish, so there this is never skipped.
it.skipIf(findStockfish() === null && !process.env.CI)(
  'plays a tournament with Stockfish, and ends with it',
  async () => {
    const ann = await programAccount(await startTestServer({ botDelayMs: 0 }), 'Ann');
    const { client, url } = ann;
    const order = { name: 'Cup', type: 'chess', format: 'knockout', entrants: [{ bot: 'easy' }] };
    const cup = await client.tournaments.create(order);
    const link = `${url}/lobby/tournaments/${cup.id}`;
    const bot = startBot(ann, ['--uci', findStockfish(), '--move-ms', '10', link]);
    await untilTournament(client, cup, ({ entrantCount }) => entrantCount === 2);
    await client.tournaments.start(cup);
    const stdout = expect.stringMatching(/: Ann wins.*\nCup is finished\.\n$/);
    expect(await bot.ended).toEqual({ code: 0, stdout, stderr: '' });
  },
);
