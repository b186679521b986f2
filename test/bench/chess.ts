import { findStockfish } from '../../src/bots/stockfish.js';
import { analyse } from '../../src/domain/games/chess/engine/analyse.js';
import { boardFrom } from '../../src/domain/games/chess/fen.js';
import { engine } from '../../src/domain/games/chess/engine.js';
import { chess as rules } from '../../src/domain/games/chess/rules.js';
import { pick } from '../../src/domain/core/random.js';
import { attempt, movesIn, played, observationIn, startFrom } from '../domain/chess/play.js';
import { cpuBudget, playOut, seededRandom } from '../support/engines.js';
import { limitedStockfish } from './chess-stockfish.js';
import { tactics } from './chess-tactics.js';
import { figure, median, printTable, verdict } from './support/report.js';

const TACTICS_MS = 1000;
const LEVELS_MS = 20;
const LEVELS_GAMES = 100;
const STOCKFISH_MS = 50;
const STOCKFISH_GAMES = 40;
const STOCKFISH_ELO = 1800;
const MAX_COST_RATIO = 1.5;

const percent = (share) => `${figure(100 * share, 1)}%`;

function solveTactics() {
  const random = seededRandom('tactics');
  const positions = tactics();
  const solved = positions.filter(({ fen, solutions }) =>
    solutions.includes(
      engine.choose(observationIn(startFrom(fen)), 'hard', random, cpuBudget(TACTICS_MS)).san,
    ),
  ).length;
  const share = solved / positions.length;
  printTable(
    ['Win at Chess', 'Solved', 'Must: 75%', 'Aim: 90%'],
    [
      [
        `hard, ${TACTICS_MS} ms`,
        `${solved} of ${positions.length} (${percent(share)})`,
        verdict(share >= 0.75),
        verdict(share >= 0.9),
      ],
    ],
  );
}

/** Different positions after four random plies, in which neither side is half a pawn ahead. */
function openings(count) {
  const random = seededRandom('openings');
  const fens = new Set();
  while (fens.size < count) {
    let state = startFrom();
    for (let ply = 0; ply < 4; ply += 1) state = played(state, pick(movesIn(state), random).san);
    if (state.ending !== null) continue;
    const { best } = analyse(boardFrom(state.fen), cpuBudget(Infinity), { maxDepth: 4 });
    if (Math.abs(best.score) < 50) fens.add(state.fen);
  }
  return [...fens];
}

function bot(level, ms) {
  const random = seededRandom(level);
  return (observation) => engine.choose(observation, level, random, cpuBudget(ms));
}

/** Each opening is played with both colours. */
async function match(title, ours, theirs, games, target) {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (const fen of openings(games / 2)) {
    for (const seat of [0, 1]) {
      const players = seat === 0 ? [ours, theirs] : [theirs, ours];
      const { outcome } = await playOut(rules, { preset: { fen } }, players, seededRandom(fen));
      tally[outcome.result === 'draw' ? 'drawn' : outcome.winners[0] === seat ? 'won' : 'lost'] +=
        1;
    }
  }
  const share = (tally.won + tally.drawn / 2) / games;
  return [
    title,
    ...Object.values(tally).map(String),
    percent(share),
    `${percent(target)}: ${verdict(share >= target)}`,
  ];
}

const MATCH_HEADER = ['Match', 'Won', 'Drawn', 'Lost', 'Points', 'Target'];

async function playLevels() {
  const against = (upper, lower) =>
    match(
      `${upper} against ${lower}, ${LEVELS_MS} ms`,
      bot(upper, LEVELS_MS),
      bot(lower, LEVELS_MS),
      LEVELS_GAMES,
      0.75,
    );
  printTable(MATCH_HEADER, [await against('medium', 'easy'), await against('hard', 'medium')]);
}

async function playStockfish() {
  const path = findStockfish();
  if (path === null) return console.log('\nStockfish was not found, so its match is left out.');
  const stockfish = limitedStockfish(path, STOCKFISH_ELO);
  try {
    const title = `hard, ${STOCKFISH_MS} ms, against Stockfish at ${STOCKFISH_ELO}`;
    printTable(MATCH_HEADER, [
      await match(title, bot('hard', STOCKFISH_MS), stockfish.play, STOCKFISH_GAMES, 0.5),
    ]);
  } finally {
    stockfish.close();
  }
}

/** Each ply's state and move in a random game of that length, or null if it ended sooner. */
function randomGame(random, plies, isAllowed = () => true) {
  const steps = [];
  for (let state = startFrom(); steps.length < plies;) {
    const moves = state.ending === null ? movesIn(state).filter(isAllowed) : [];
    if (moves.length === 0) return null;
    const { san } = pick(moves, random);
    steps.push({ state, san });
    state = played(state, san);
  }
  return steps;
}

function randomGames(plies, isAllowed) {
  const random = seededRandom(plies);
  const games = [];
  while (games.length < 50) {
    const game = randomGame(random, plies, isAllowed);
    if (game !== null) games.push(game);
  }
  return games;
}

/** From stored JSON to stored JSON, with the next player's view and legal moves. */
function microsecondsFor(steps) {
  const stored = steps.map(({ state, san }) => ({ json: JSON.stringify(state), san }));
  const stopwatch = cpuBudget(1);
  for (let round = 0; round < 20; round += 1) {
    for (const { json, san } of stored) {
      const { state } = attempt(JSON.parse(json), san);
      JSON.stringify([state, observationIn(state)]);
    }
  }
  return (1000 * stopwatch.usedShare()) / (20 * stored.length);
}

function timeMoves() {
  const games = randomGames(200);
  const shuffles = randomGames(149, ({ san }) => /^[NR][^x]*$/.test(san));
  const cases = [
    ['ply 2', games.map((game) => game[1])],
    ['ply 200', games.map((game) => game[199])],
    ['ply 149, no capture or pawn move yet (the worst case)', shuffles.map((game) => game[148])],
  ];
  const passes = Array.from({ length: 7 }, () => cases.map(([, steps]) => microsecondsFor(steps)));
  const costs = cases.map((_, index) => median(passes.map((pass) => pass[index])));
  printTable(
    ['A move at', 'µs', 'Bytes of state', 'Against ply 2', `At most ${MAX_COST_RATIO}`],
    cases.map(([title, steps], index) => [
      title,
      figure(costs[index]),
      figure(median(steps.map(({ state }) => JSON.stringify(state).length))),
      figure(costs[index] / costs[0], 2),
      index === 1 ? verdict(costs[index] / costs[0] <= MAX_COST_RATIO) : '',
    ]),
  );
}

const SECTIONS = {
  cost: timeMoves,
  tactics: solveTactics,
  levels: playLevels,
  stockfish: playStockfish,
};

export async function chess({ only = Object.keys(SECTIONS) }) {
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (only.includes(name)) await section();
  }
}
