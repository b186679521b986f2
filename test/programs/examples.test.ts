import { describe, expect, it } from 'vitest';
import { expectOneLine } from '../support/process.js';
import {
  challenge,
  endOf,
  programAccount,
  startExample,
  untilTournament,
} from '../support/programs.js';
import { startProxy, startTestServer } from '../support/server.js';

const TIC_TAC_TOE = { type: 'tic-tac-toe' };

// Few chips and a late position keep the games short. No table has a limit on its hands.
const TABLE = { buyIn: 20, deal: 'when-ready' };
const OPTIONS = {
  chess: { preset: { fen: '4k3/pppp4/8/8/8/8/4PPPP/4K3 w - - 0 1' } },
  'texas-holdem': TABLE,
  omaha: TABLE,
  blackjack: TABLE,
  'three-card-poker': TABLE,
};

async function twoAccounts() {
  const server = await startTestServer({ botDelayMs: 0 });
  const [ann, bob] = await Promise.all(['Ann', 'Bob'].map((name) => programAccount(server, name)));
  return { server, ann, bob };
}

it('the two examples finish a game of every type for two, and a rematch', async () => {
  const { ann, bob } = await twoAccounts();
  const games = [];
  for await (const { type, seats } of ann.client.gameTypes()) {
    const [from, to] = games.length % 2 === 0 ? [ann, bob] : [bob, ann];
    if (seats.max >= 2) games.push(await challenge(from, to, { type, options: OPTIONS[type] }));
  }
  expect(games.length).toBeGreaterThanOrEqual(9);

  const bots = [startExample('bot.py', ann), startExample('bot.ts', bob)];
  for (const game of games) {
    const { status, outcome } = await endOf(ann.client, game);
    expect(status, game.type).toBe('finished');
    expect(outcome.reason, game.type).not.toBe('agreement');
  }
  let last = games.find(({ type }) => type === 'tic-tac-toe');
  for (const { client } of [ann, bob]) {
    last = await client.rematch(last.id);
    expect((await endOf(client, last)).status).toBe('finished');
  }
  expect(bots.map(({ output }) => output)).toEqual([
    { stdout: 'Playing as Ann.\n', stderr: '' },
    { stdout: 'Playing as Bob.\n', stderr: '' },
  ]);
});

describe.each([
  {
    file: 'bot.py',
    start: '    if game["type"] == "scrabble"',
    mistakes: `    if game["type"] == "chess": return {"type": "move", "notation": "e5"}
    if game["type"] == "connect-four": raise Exception("My bug")\n`,
  },
  {
    file: 'bot.ts',
    start: "  if (game.type === 'scrabble')",
    mistakes: `if (game.type === 'chess') return { type: 'move', notation: 'e5' };
    if (game.type === 'connect-four') throw new Error('My bug');\n`,
  },
])('$file', ({ file, start, mistakes }) => {
  it("reports a student's mistakes, plays on through bad answers, and then waits", async () => {
    const { server, ann } = await twoAccounts();
    const players = [{ me: true }, { bot: 'easy' }];
    const [good, refused, broken] = await Promise.all(
      ['dice', 'chess', 'connect-four'].map((type) => ann.client.createGame({ type, players })),
    );
    const troubles = ['lost', 429, 503];
    const asked = [];
    const proxy = await startProxy(server.url, async ({ request, forward }) => {
      asked.push(request.url);
      const trouble = request.url.includes(`${good.id}/moves`) && troubles.shift();
      if (typeof trouble === 'number') return new Response('Busy', { status: trouble });
      const answer = await forward().catch(() => 'hang up');
      return trouble === 'lost' ? 'hang up' : answer;
    });
    const edit = (code) => code.replace(start, mistakes + start);
    const bot = startExample(file, { ...ann, url: proxy.url }, [], edit);

    expect((await endOf(ann.client, good)).status).toBe('finished');
    expect(troubles).toEqual([]);
    await bot.printed(new RegExp(`e5.* was refused in /games/${refused.id}: .*e5`));
    await bot.printed(new RegExp(`No move was made in /games/${broken.id}:.*My bug`, 's'));

    let latest;
    for await (const { id } of ann.client.events.list()) latest = id;
    await expect.poll(() => asked.at(-1), { timeout: 20_000 }).toContain(`after=${latest}`);
    expect(asked.at(-1)).toContain('wait=30');
    // Each look at the games follows news, so the two that are stuck cause no more.
    const looks = asked.filter((url) => url.includes('turn=mine'));
    expect(looks.length).toBeLessThanOrEqual(latest + 1);
  });

  it('enters by link, is started again by id in mid-event, and ends with the tournament', async () => {
    const { server, ann, bob } = await twoAccounts();
    const order = { ...TIC_TAC_TOE, name: 'Cup', format: 'round-robin', gamesPerPairing: 2 };
    const cup = await bob.client.tournaments.create({ ...order, entrants: [{ me: true }] });
    const first = startExample(file, ann, [`${server.url}/lobby/tournaments/${cup.id}/projector`]);
    await untilTournament(bob.client, cup, ({ entrantCount }) => entrantCount === 2);
    await first.stop('SIGKILL');
    await bob.client.tournaments.start(cup);

    const bots = [startExample(file, ann, [cup.id]), startExample('bot.py', bob, [cup.id])];
    for (const { ended } of bots) {
      const stdout = expect.stringMatching(/Cup is finished\.\n$/);
      expect(await ended).toEqual({ code: 0, stdout, stderr: '' });
    }
    const { items } = await bob.client.tournaments.standings(cup);
    expect(items.map(({ won, drawn, lost }) => won + drawn + lost)).toEqual([2, 2]);
  });

  it('says in one line that the key or the tournament is wrong', async () => {
    const { ann } = await twoAccounts();
    const [wrongKey, wrongId] = await Promise.all([
      startExample(file, { ...ann, key: `${ann.key}x` }).ended,
      startExample(file, ann, ['019b7da8-d800-7000-8a3c-5e1f2b7c9d40']).ended,
    ]);
    expectOneLine(wrongKey, /^PARLOUR_KEY must hold a key of http/);
    expectOneLine({ ...wrongId, stdout: '' }, /tournament/);
  });
});
