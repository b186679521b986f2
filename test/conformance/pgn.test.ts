// Real games through the import route. The expected figures are those published with the files.
import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { bodyOf, openApi } from '../support/api.js';
import { dataPath } from '../support/public-data.js';

const ON_THE_BOARD = ['checkmate', 'stalemate', 'insufficient-material', 'repetition'];
const RESULTS = { 'win 0': '1-0', 'win 1': '0-1', 'draw ': '1/2-1/2', 'none ': '*' };

// The file, its games, its plies, and by ending the games that have it, from 1.
const WHOLE_GAMES = [
  [
    'games-lichess.pgn',
    60,
    3_901,
    {
      checkmate: [1, 11, 14, 16, 20, 21, 22, 30, 33, 36, 38, 39, 42, 45, 46, 47, 49, 50, 59],
      'insufficient-material': [15],
      repetition: [52],
    },
  ],
  [
    'games-twic.pgn',
    60,
    5_171,
    {
      checkmate: [17],
      'insufficient-material': [13, 50, 53],
      repetition: [10, 14, 19, 21, 22, 23, 24, 31, 36, 39, 42, 45, 46, 49, 52, 54, 57],
    },
  ],
  ['games-stalemates.pgn', 2, 209, { stalemate: [1, 2] }],
  ['games-underpromotions.pgn', 3, 303, { checkmate: [3] }],
];

const IN_THE_WILD = [
  ['castling-with-zeros.pgn', 1, 7],
  ['cct131.pgn', 3, 274],
  ['rav_alternative.pgn', 1, 89],
  ['redqueen.pgn', 2, 158],
  ['chessbase-empty-line.pgn', 1, 134],
  ['utf8-bom.pgn', 2, 0],
  ['dortmund-latin1.pgn', 1, 0],
  ['lichess-export.pgn', 8, 604],
];

async function importAll(api, file) {
  const { items, errors, warnings } = bodyOf(await api.post('/v1/imports', file), 201);
  const guess = { index: 0, detail: expect.stringContaining('read as windows-1252') };
  expect(errors).toEqual([]);
  expect(warnings).toEqual(isUtf8(Buffer.from(file)) ? [] : [guess]);
  return items;
}

const essenceOf = ({ players, version, state, outcome }) => ({ players, version, state, outcome });

/** Checks the counts and the results, and that the games' exports import as the same games. */
async function checkFile(path, gameCount, plies) {
  const api = await openApi();
  const file = readFileSync(path);
  const games = await importAll(api, file);
  expect(games).toHaveLength(gameCount);
  expect(games.reduce((sum, { version }) => sum + version, 0)).toBe(plies);

  const tagged = [...file.toString().matchAll(/^\[Result "(.*)"\]/gm)].map(([, result]) => result);
  const results = games.map(({ outcome }) => RESULTS[`${outcome.result} ${outcome.winners}`]);
  // One of the files has no Result tag.
  expect(results.slice(0, tagged.length)).toEqual(tagged);

  const exports = [];
  for (const { id } of games) exports.push(await api.read(`/v1/games/${id}/export?format=pgn`));
  expect((await importAll(api, exports.join(''))).map(essenceOf)).toEqual(games.map(essenceOf));
  return games;
}

it.each(WHOLE_GAMES)('plays %s to its endings', async (name, gameCount, plies, expected) => {
  const games = await checkFile(dataPath('chess', name), gameCount, plies);
  const endings = {};
  games.forEach(({ outcome: { reason } }, index) => {
    if (ON_THE_BOARD.includes(reason)) (endings[reason] ??= []).push(index + 1);
  });
  expect(endings).toEqual(expected);
});

it.each(IN_THE_WILD)('reads %s', async (name, gameCount, plies) => {
  const games = await checkFile(dataPath('chess', 'pgn-in-the-wild', name), gameCount, plies);
  expect(JSON.stringify(games)).not.toMatch(/[\ufffd\ufeffÃ]/);
});
