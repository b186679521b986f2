import { findStockfish } from '../../src/bots/stockfish.js';
import { engine } from '../../src/domain/games/chess/engine.js';
import { pick } from '../../src/domain/core/random.js';
import { beginner } from '../domain/chess/beginner.js';
import { attempt, movesIn, played, observationIn, startFrom } from '../domain/chess/play.js';
import { cpuBudget, seededRandom } from '../support/engines.js';
import { bot, match, MATCH_HEADER } from './chess-matches.js';
import { stockfishAt } from './chess-stockfish.js';
import { tactics } from './chess-tactics.js';
import { figure, median, printTable, verdict } from './support/report.js';

const TACTICS_MS = 1000;
const LEVELS_MS = 20;
const GAMES = 100;
const STOCKFISH = { elo: 2200, ms: 300 };
const OPENINGS = { plies: 8, ms: 50, nodes: 100_000 };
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

async function playLevels() {
  const levelOf = (level) => bot(level, LEVELS_MS);
  const random = seededRandom('beginner');
  const atRandom = ({ legal }) =>
    pick(
      legal.filter(({ type }) => type === 'move'),
      random,
    );
  printTable(MATCH_HEADER, [
    await match('easy against random moves', levelOf('easy'), atRandom, GAMES, 0.75),
    await match('a beginner against easy', beginner(random), levelOf('easy'), GAMES, 0.5),
    await match('medium against easy', levelOf('medium'), levelOf('easy'), GAMES, 0.75),
    await match(
      `hard against medium, ${LEVELS_MS} ms`,
      levelOf('hard'),
      levelOf('medium'),
      GAMES,
      0.75,
    ),
  ]);
}

async function withStockfish(work) {
  const path = findStockfish();
  if (path === null) return console.log('\nStockfish was not found, so its part is left out.');
  const stockfish = stockfishAt(path);
  await work(stockfish).finally(stockfish.close);
}

/** Stockfish goes by the clock, so against it our engine does too. */
function clockBudget(ms) {
  const start = performance.now();
  return { usedShare: () => (performance.now() - start) / ms };
}

const playStockfish = ({ games = GAMES }) =>
  withStockfish(async ({ player }) => {
    const title = `hard against Stockfish at ${STOCKFISH.elo}, ${STOCKFISH.ms} ms each`;
    const players = [bot('hard', STOCKFISH.ms, clockBudget), player(STOCKFISH.ms, STOCKFISH.elo)];
    printTable(MATCH_HEADER, [await match(title, ...players, games, 0.5)]);
  });

/** How much hard's games against itself differ, and how Stockfish finds that they stand. */
const judgeOpenings = () =>
  withStockfish(async ({ scoreOf }) => {
    const hard = bot('hard', OPENINGS.ms);
    const fens = Array.from({ length: GAMES }, () => {
      let state = startFrom();
      for (let ply = 0; ply < OPENINGS.plies; ply += 1)
        state = played(state, hard(observationIn(state)).san);
      return state.fen;
    });
    const leads = [];
    for (const fen of fens) leads.push(Math.abs(await scoreOf(fen, OPENINGS.nodes)) / 100);
    printTable(
      [`After ${OPENINGS.plies} plies`, 'Different positions', 'Median lead, pawns', 'Largest'],
      [
        [
          `${GAMES} games`,
          figure(new Set(fens).size),
          figure(median(leads), 2),
          figure(Math.max(...leads), 2),
        ],
      ],
    );
  });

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
  openings: judgeOpenings,
  stockfish: playStockfish,
};

export async function chess({ only = Object.keys(SECTIONS), ...options }) {
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (only.includes(name)) await section(options);
  }
}
