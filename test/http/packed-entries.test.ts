// Long states and imported games are stored packed, and must read back as they were.
import { Chess } from 'chess.js';
import { describe, expect, it } from 'vitest';
import { openApi } from '../support/api.js';
import { runSql } from '../support/database.js';

/** A legal game of so many plies, by chess.js, with the position after each. */
function chessGameOf(plies) {
  const board = new Chess();
  const fens = [board.fen({ forceEnpassantSquare: false })];
  for (let ply = 0; ply < plies; ply += 1) {
    const moves = board.moves();
    for (let tries = 0; fens.length === ply + 1; tries += 1) {
      board.move(moves[(ply * 7 + tries) % moves.length]);
      if (board.isGameOver() && tries < moves.length) board.undo();
      else fens.push(board.fen());
    }
  }
  return { pgn: `${board.history().join(' ')} *`, sans: board.history(), fens };
}

const guests = (length) => Array.from({ length }, (_, seat) => `Player ${seat}`);

const placementOf = (fen) => fen.split(' ', 2).join(' ');

describe.each([0, 63, 64, 65, 130])('an import of %i plies', (plies) => {
  const { pgn, sans, fens } = chessGameOf(plies);

  async function imported() {
    const api = await openApi();
    const { body } = await api.post('/v1/imports', `[White "Ann"]\n\n${pgn}`);
    return { api, path: `/v1/games/${body.items[0].id}` };
  }

  it('has every past version, and no later one', async () => {
    const { api, path } = await imported();
    for (const [version, fen] of fens.entries()) {
      const game = await api.read(`${path}?version=${version}`);
      expect([game.version, placementOf(game.state.fen)]).toEqual([version, placementOf(fen)]);
      expect(game.status).toBe(version === plies ? 'abandoned' : 'active');
    }
    expect((await api.get(`${path}?version=${plies + 1}`)).status).toBe(404);
  });

  it('has its history once on pages of any size, in a row for each 64 entries', async () => {
    const { api, path } = await imported();
    for (const limit of [7, 64, 200]) {
      const history = await api.all(`${path}/history?limit=${limit}`);
      expect(history.map(({ number }) => number)).toEqual([...fens.keys()]);
      expect(history.slice(1).map(({ move }) => move.san)).toEqual(sans);
    }
    const rows = await runSql(api.file, 'SELECT "number" FROM "Entry"');
    expect(rows).toHaveLength(Math.ceil((plies + 1) / 64));
  });
});

it("keeps each version of a full poker table in under half of its state's length", async () => {
  const api = await openApi();
  const created = await api.create({ type: 'texas-holdem', players: guests(9) });
  const answers = [created];
  while (answers.length < 50) {
    const { legal } = answers.at(-1).you;
    const move = legal.find(({ type }) => type === 'check' || type === 'call');
    answers.push(await api.move(created, move));
  }
  await api.restart();
  for (const answer of answers.slice(1))
    expect(await api.read(`/v1/games/${created.id}?version=${answer.version}`, created)).toEqual(
      answer,
    );

  const [entry] = await runSql(api.file, 'SELECT "state" FROM "Entry" WHERE "number" = 49');
  const [game] = await runSql(api.file, 'SELECT "state" FROM "Game"');
  expect(entry.state.length).toBeLessThan(game.state.length / 2);
});

it('leaves every entry of the largest dice game plain JSON in a row of its own', async () => {
  const api = await openApi();
  const created = await api.create({ players: guests(8), options: { target: 10_000 } });
  let game;
  for (let round = 0; round < 20; round += 1) game = await api.roll(created);
  const rows = await runSql(api.file, 'SELECT "state" FROM "Entry" ORDER BY "number"');
  expect(rows).toHaveLength(161);
  expect(rows.map(({ state }) => JSON.parse(state)).at(-1).scores).toEqual(game.state.scores);
});
