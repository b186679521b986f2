import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';

const MEBIBYTE = 1024 * 1024;
const FOOLS_MATE = '1. f3 e5 2. g4 Qh4#';
const KNIGHTS_OUT_AND_BACK = 'Nf3 Nf6 Ng1 Ng8 ';

const pgnOf = (movetext, tags = {}) =>
  `${Object.entries({ Event: 'Test', White: 'Ann', Black: 'Bob', ...tags })
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n${movetext}\n\n`;

const send = (api, file, request) => api.post('/v1/imports', file, request);
const imported = async (api, file, request) => bodyOf(await send(api, file, request), 201);
const exported = (api, { id }) => api.read(`/v1/games/${id}/export?format=pgn`);
const namesOf = ({ players }) => players.map(({ name }) => name);

it('stores a game as ordinary entries, which outlast a restart', async () => {
  const api = await openApi();
  const { items, errors, warnings } = await imported(api, pgnOf(`${FOOLS_MATE} 0-1`));
  expect([errors, warnings]).toEqual([[], []]);
  expect(items).toMatchObject([
    {
      type: 'chess',
      status: 'finished',
      version: 4,
      practice: true,
      you: null,
      message: 'Bob wins',
      outcome: { result: 'win', winners: [1], reason: 'checkmate' },
    },
  ]);

  await api.restart();
  const [game] = items;
  expect(await api.all('/v1/games?type=chess')).toEqual([game]);
  const entries = await api.all(`/v1/games/${game.id}/history`);
  expect(entries.map(({ kind, seat }) => `${kind} ${seat}`).join()).toBe(
    'create null,move 0,move 1,move 0,move 1',
  );
  expect(await api.read(`/v1/games/${game.id}?version=1`)).toMatchObject({
    status: 'active',
    state: { fen: 'rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1' },
  });
  expect(await api.all('/v1/games?practice=false')).toEqual([]);
});

it('reviews an imported game', async () => {
  const api = await openApi({ thinkMs: 100 });
  const [game] = (await imported(api, pgnOf(`${FOOLS_MATE} 0-1`))).items;
  const review = await api.all(`/v1/games/${game.id}/review`);
  expect(review.map(({ played }) => played.move.san)).toEqual(['f3', 'e5', 'g4', 'Qh4#']);
  expect(review[2].mark).toBe('blunder');
});

it('keeps the result of the file', async () => {
  const api = await openApi();
  const cases = [
    [pgnOf('1. e4 1-0'), 'win', [0], 'recorded'],
    [pgnOf('1. e4 0-1', { Termination: 'Normal' }), 'win', [1], 'resigned'],
    [pgnOf('1. e4 0-1', { Termination: 'Time forfeit' }), 'win', [1], 'timeout'],
    [pgnOf('1. e4 1/2-1/2', { Termination: 'Game drawn by agreement' }), 'draw', [], 'agreement'],
    [pgnOf(`${KNIGHTS_OUT_AND_BACK.repeat(2)}1/2-1/2`), 'draw', [], 'repetition'],
    [pgnOf('1. e4 *'), 'none', [], 'unfinished'],
    [pgnOf('1. e4'), 'none', [], 'unfinished'],
    [pgnOf('1. e4', { Result: '0-1' }), 'win', [1], 'recorded'],
    [pgnOf('1-0'), 'win', [0], 'recorded'],
    [pgnOf(FOOLS_MATE), 'win', [1], 'checkmate'],
  ];
  const { items, warnings } = await imported(api, cases.map(([pgn]) => pgn).join(''));
  expect(items.map(({ outcome }) => [outcome.result, outcome.winners, outcome.reason])).toEqual(
    cases.map((row) => row.slice(1)),
  );
  expect(items.flatMap(({ toAct }) => toAct)).toEqual([]);
  expect(warnings).toEqual([]);
});

it('warns of a game that contradicts itself or plays on past a draw, and keeps it', async () => {
  const api = await openApi();
  const { items, warnings } = await imported(
    api,
    pgnOf('1. e4 0-1', { Result: '1-0' }) +
      pgnOf(`${FOOLS_MATE} 1-0`) +
      pgnOf(`${KNIGHTS_OUT_AND_BACK.repeat(5)}1/2-1/2`),
  );
  expect(items.map(({ message, version }) => [message, version])).toEqual([
    ['Ann wins', 1],
    ['Ann wins', 4],
    ['DRAW', 16],
  ]);
  expect(warnings.map(({ index }) => index)).toEqual([0, 1, 2]);
  expect(warnings[2].detail).toContain('9. Nf3');
});

it('reports each bad game with its index and move, and keeps the rest', async () => {
  const api = await openApi();
  const bad = [
    [pgnOf('1. e4 e5 2. Ke3 Nc6 1-0'), 'Game 2, line 11: "2. Ke3"'],
    [pgnOf('1. d4 d5 2. Nf3 Nf6 3. Nd2 *'), '"3. Nd2"'],
    [pgnOf('1. e4 banana *'), '"1... banana"'],
    [pgnOf(`1. ${'x'.repeat(5000)} *`), '"1. xxx'],
    [pgnOf(`${FOOLS_MATE} 3. a3 a6 0-1`), '"3. a3"'],
    [pgnOf('40... Kd8 41. e5 *', { FEN: '4k3/8/8/8/8/8/4P3/4K3 b - - 0 40' }), '"41. e5"'],
    [pgnOf('*', { FEN: '8/8/8/8/8/8/8/8 w - - 0 1' }), 'FEN'],
    [pgnOf('1. e4 *', { Variant: 'Atomic' }), 'Atomic'],
    [pgnOf('1. e4 {oops *'), 'comment'],
    [pgnOf(KNIGHTS_OUT_AND_BACK.repeat(501)), '2000 plies'],
  ];
  const file = [pgnOf('1. e4 *'), ...bad.map(([pgn]) => pgn), pgnOf('1. d4 *')].join('');
  const { items, errors } = await imported(api, file);
  expect(errors).toEqual(
    bad.map(([, words], index) => ({ index: index + 1, detail: expect.stringContaining(words) })),
  );
  expect(Math.max(...errors.map(({ detail }) => detail.length))).toBeLessThan(300);
  expect(items.map(({ state }) => state.lastMove.san)).toEqual(['e4', 'd4']);
  expect(await api.all('/v1/games')).toHaveLength(2);
});

it('exports what it imported, names that no seat can have included', async () => {
  const api = await openApi();
  const long = 'A very long name, with \\"quotes\\", of more than forty letters';
  const file = `[Event "Club night"]
[Site "Köln"]
[Date "1999.??.??"]
[Round "3"]
[White "${long}"]
[Black "?"]
[Result "1-0"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/4P3/R3K3 b Q - 0 40"]
[WhiteElo "2100"]

40... Kf7 41. O-O-O 1-0

`;
  const [game] = (await imported(api, file)).items;
  expect(namesOf(game)).toEqual(['A very long name, with "quotes", of more', 'Black']);
  expect(await exported(api, game)).toBe(file);
});

it('imports what it exported', async () => {
  const api = await openApi();
  const created = await api.create({ type: 'chess', players: ['Jo "J" \\', 'Tom'] });
  bodyOf(await api.write(created, 'moves', { move: { type: 'move', notation: 'e2e4' } }));
  const played = bodyOf(await api.write(created, 'quit', { seat: 1 }));
  const file = await exported(api, played);

  const [game] = (await imported(api, file)).items;
  expect(game).toMatchObject({ players: played.players, outcome: played.outcome });
  expect(await exported(api, game)).toBe(file);
});

it('keeps games with odd names and tags', async () => {
  const api = await openApi();
  const many = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`T${index}`, 'x']));
  const { items } = await imported(
    api,
    pgnOf('*', { White: 'NN', Black: 'NN', ...many }) +
      pgnOf('*', { White: '', Black: 'B\tob', Site: 'x'.repeat(300), 'Odd-name': 'x' }),
  );
  expect(items.map(namesOf)).toEqual([
    ['NN', 'NN (Black)'],
    ['White', 'B ob'],
  ]);
});

it('leaves unlisted games out of lists', async () => {
  const api = await openApi();
  const { items } = bodyOf(await api.post('/v1/imports?visibility=unlisted', '1. e4 *'), 201);
  expect(items).toMatchObject([{ visibility: 'unlisted' }]);
  expect(await api.all('/v1/games')).toEqual([]);
});

describe('the body', () => {
  const file = pgnOf('1. e4 1-0', { White: 'Hübner' });

  async function formOf(part) {
    const form = new FormData();
    form.append('file', part);
    const encoded = new Response(form);
    return [Buffer.from(await encoded.arrayBuffer()), encoded.headers.get('content-type')];
  }

  it('is read in any encoding, under any content type', async () => {
    const api = await openApi();
    const utf16 = Buffer.from(`\ufeff${file}`, 'utf16le');
    const latin1 = Buffer.from(file, 'latin1');
    for (const [body, contentType] of [
      [file, 'application/x-chess-pgn'],
      [file, 'application/x-www-form-urlencoded'],
      [file, 'application/json'],
      [file, 'pgn'],
      [`\ufeff${file}`, 'text/plain; charset=ISO-8859-1'],
      [latin1, 'text/plain; charset=utf-8'],
      [utf16, 'application/octet-stream'],
      [Buffer.from(utf16).swap16(), 'application/octet-stream'],
      await formOf(new File([latin1], 'games.pgn')),
      await formOf(file),
    ]) {
      const { items } = await imported(api, body, { headers: { 'content-type': contentType } });
      expect(items.map(namesOf), contentType).toEqual([['Hübner', 'Bob']]);
    }
  });

  describe('that is not valid UTF-8', () => {
    const bytes = (text) => Buffer.from(text, 'latin1');
    const WINDOWS = bytes('[White "\x8aimek, Zo\xeb"] [Black "O\x92Hara"] 1. e4 1-0');
    const CYRILLIC = bytes('[White "\xc8\xe2\xe0\xed"] [Black "Bob"] 1. e4 1-0');
    const ONE_BAD_BYTE = Buffer.concat([
      Buffer.from('[White "Jörg"] [Black "Иван"] 1. e4 '),
      bytes('{caf\xe9} 1-0'),
    ]);
    const MARKED = Buffer.concat([Buffer.from('\ufeff'), ONE_BAD_BYTE]);
    const ASSUMED = /read as windows-1252.*Content-Type: .*charset=/;
    const LOST = /read as utf-8.*lost/;

    it.each([
      ['Windows-1252', WINDOWS, '', ['Šimek, Zoë', 'O’Hara'], [ASSUMED]],
      ['declared Latin-1', WINDOWS, '; charset=iso-8859-1', ['Šimek, Zoë', 'O’Hara'], []],
      ['an unknown charset', WINDOWS, '; charset=ansi', ['Šimek, Zoë', 'O’Hara'], [ASSUMED]],
      ['declared Cyrillic', CYRILLIC, '; charset=windows-1251', ['Иван', 'Bob'], []],
      ['a bad byte after a mark', MARKED, '', ['Jörg', 'Иван'], [LOST]],
      ['a bad byte in declared UTF-8', ONE_BAD_BYTE, '; charset=utf-8', ['Jörg', 'Иван'], [LOST]],
      ['a bad byte and no charset', ONE_BAD_BYTE, '', ['JÃ¶rg', expect.any(String)], [ASSUMED]],
    ])('is read with %s, alone or in a form', async (_form, body, charset, names, doubts) => {
      const api = await openApi();
      const type = `application/x-chess-pgn${charset}`;
      const inForm = await formOf(new File([body], 'games.pgn', { type }));
      for (const [sent, contentType] of [[body, type], inForm]) {
        const answer = await imported(api, sent, { headers: { 'content-type': contentType } });
        expect(answer.items.map(namesOf)).toEqual([names]);
        expect(answer.warnings).toEqual(
          doubts.map((doubt) => ({ index: 0, detail: expect.stringMatching(doubt) })),
        );
      }
    });
  });

  it('is refused if it holds no game', async () => {
    const api = await openApi();
    for (const body of [undefined, '', ' \n', 'Dear Ann, here are my games.', '{"pgn":"1. e4"}'])
      expectInvalid(await send(api, body), '');
    const headers = { 'content-type': 'multipart/form-data; boundary=x' };
    expectInvalid(await send(api, file, { headers }), '');
  });

  it('may have a mebibyte, and no more', async () => {
    const api = await openApi();
    const full = '1. e4 *'.padEnd(MEBIBYTE);
    expectProblem(await send(api, `${full} `), 413, 'too-large', {
      detail: expect.stringContaining(String(MEBIBYTE)),
    });
    expectProblem(await send(api, '1. e4 * '.repeat(10_001)), 413, 'too-large');
    expect(await api.all('/v1/games')).toEqual([]);
    expect((await imported(api, full)).items).toHaveLength(1);
  });
});

describe('a long file', () => {
  const GAMES = 60;
  const file = pgnOf('1. Ke2 *') + pgnOf(`${FOOLS_MATE} 0-1`).repeat(GAMES);

  const commits = (api, count) =>
    new Promise((resolve) => {
      let left = count;
      api.services.monitor.on('commit', () => (left -= 1) === 0 && resolve());
    });

  it('lets other games go on', async () => {
    const api = await openApi();
    const dice = await api.create();
    const importing = imported(api, file);
    await Promise.race([commits(api, 1), importing]);
    const first = await Promise.race([importing, api.roll(dice)]);
    expect(first).toMatchObject({ id: dice.id });
    expect((await importing).items).toHaveLength(GAMES);
  });

  it('is imported once under one key, also by requests at the same moment', async () => {
    const api = await openApi();
    const key = randomUUID();
    const [first, second] = await Promise.all([
      imported(api, file, { key }),
      imported(api, file, { key }),
    ]);
    expect(second).toEqual(first);
    await api.restart();
    expect(await imported(api, file, { key })).toEqual(first);
    expectProblem(await send(api, '1. e4 *', { key }), 422, 'idempotency-mismatch');
    expect(await api.all('/v1/games')).toHaveLength(GAMES);
  });

  it('is finished by a retry, after the server stopped in the middle of it', async () => {
    const api = await openApi();
    const key = randomUUID();
    const interrupted = send(api, file, { key });
    await Promise.race([commits(api, 5), interrupted]);
    await api.services.windDown();
    expectProblem(await interrupted, 503, 'unavailable');
    await api.restart();
    const kept = await api.all('/v1/games');
    expect(kept.length).toBeGreaterThan(0);
    expect(kept.length).toBeLessThan(GAMES);

    const { items, errors } = await imported(api, file, { key });
    expect(errors).toMatchObject([{ index: 0 }]);
    expect(items).toEqual(expect.arrayContaining(kept));
    expect(items).toHaveLength(GAMES);
    expect(await api.all('/v1/games')).toHaveLength(GAMES);
  });

  it('is refused while 16 others are being imported', async () => {
    const api = await openApi();
    const short = '1. e4 * '.repeat(3);
    const answers = await Promise.all(Array.from({ length: 17 }, () => send(api, short)));
    expect(answers.map(({ status }) => status).filter((status) => status !== 201)).toEqual([503]);
    expect((await imported(api, short)).items).toHaveLength(3);
  });
});
