// How well the connect-four bots play: against solved positions, and against each other.
import { Position } from '../../src/domain/games/connect-four/engine/position.js';
import { Solver } from '../../src/domain/games/connect-four/engine/solver.js';
import { ifInTime, Timer } from '../../src/domain/games/connect-four/engine/time.js';
import { engine } from '../../src/domain/games/connect-four/engine.js';
import { connectFour as rules } from '../../src/domain/games/connect-four/rules.js';
import { pick } from '../../src/domain/core/random.js';
import { observationOf } from '../../src/domain/core/view.js';
import { cpuBudget, playOut, seededRandom } from '../support/engines.js';
import { perfectDefence } from './connect-four-defence.js';
import { solvedPositions } from './connect-four-positions.js';
import { figure, median, printTable, verdict } from './support/report.js';

const MOVE_MS = 1000;
const CHECK_MS = 30_000;
const CHECK_TABLE_BITS = 24;

const FILES = [
  { file: 'Test_L3_R1', target: 1 },
  { file: 'Test_L2_R1', target: 1 },
  { file: 'Test_L2_R2', target: 0.95 },
  { file: 'Test_L1_R1', target: 0.95 },
  { file: 'Test_L1_R2', target: 0.85, sample: 100 },
  { file: 'Test_L1_R3', target: 0.98, sample: 300 },
];

const FIRST_PLAYER_GAMES = 200;

const MATCH_MOVE_MS = 50;
const MATCH_TARGET = 0.75;
const OPENINGS = 50;
const OPENING_PLIES = 4;

const percent = (share) => `${figure(100 * share, 1)}%`;

/** Whether hard's move keeps the result: null if an unhurried solve cannot tell in time. */
function tryPosition(engine, checker, { columns, score }) {
  const options = { preset: { columns } };
  const observation = observationOf(rules, options, rules.setup(options).state, columns.length % 2);
  const budget = cpuBudget(MOVE_MS);
  const { column } = engine.choose(observation, 'hard', seededRandom(columns), budget);
  const ms = budget.usedShare() * MOVE_MS;
  const after = Position.of(observation.view.board).after(column);
  const timer = new Timer(cpuBudget(CHECK_MS));
  return { ms, isKept: ifInTime(() => !checker.reaches(after, 1 - Math.sign(score), timer)) };
}

function solvedFiles(engine) {
  const checker = new Solver(CHECK_TABLE_BITS);
  const rows = FILES.map(({ file, target, sample }) => {
    const tries = solvedPositions(file)
      .filter(({ score }) => score >= 0)
      .slice(0, sample)
      .map((position) => tryPosition(engine, checker, position));
    const share = tries.filter(({ isKept }) => isKept).length / tries.length;
    const times = tries.map(({ ms }) => ms);
    return [
      file,
      figure(tries.length),
      percent(share),
      figure(tries.filter(({ isKept }) => isKept === null).length),
      figure(median(times), 1),
      figure(Math.max(...times)),
      `${percent(target)}: ${verdict(share >= target && Math.max(...times) <= MOVE_MS)}`,
    ];
  });
  printTable(
    ['File', 'Won or drawn', 'Result kept', 'Unchecked (a miss)', 'Median ms', 'Most ms', 'Target'],
    rows,
  );
}

function openings() {
  const random = seededRandom('openings');
  const found = new Map();
  while (found.size < OPENINGS) {
    const columns = Array.from({ length: OPENING_PLIES }, () => random.below(7));
    found.set(String(rules.view(rules.setup({ preset: { columns } }).state).board), columns);
  }
  return [...found.values()];
}

/** Each opening is played from both sides. */
async function match(engine, stronger, weaker) {
  const random = seededRandom(stronger);
  const player = (level) => (observation) =>
    engine.choose(observation, level, random, cpuBudget(MATCH_MOVE_MS));
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (const columns of openings()) {
    for (const levels of [
      [stronger, weaker],
      [weaker, stronger],
    ]) {
      const { outcome } = await playOut(rules, { preset: { columns } }, levels.map(player), random);
      if (outcome.result === 'draw') tally.drawn += 1;
      else tally[levels[outcome.winners[0]] === stronger ? 'won' : 'lost'] += 1;
    }
  }
  const share = (tally.won + tally.drawn / 2) / (2 * OPENINGS);
  return [
    `${stronger} against ${weaker}`,
    ...Object.values(tally).map((count) => figure(count)),
    percent(share),
    `${percent(MATCH_TARGET)}: ${verdict(share >= MATCH_TARGET)}`,
  ];
}

async function movingFirst(name, defender, games) {
  const random = seededRandom(`first against ${name}`);
  const times = [];
  const finals = new Set();
  let won = 0;
  function hard(observation) {
    const budget = cpuBudget(MOVE_MS);
    const move = engine.choose(observation, 'hard', random, budget);
    times.push(budget.usedShare() * MOVE_MS);
    return move;
  }
  for (let game = 0; game < games; game += 1) {
    const { state, outcome } = await playOut(rules, {}, [hard, defender], random);
    finals.add(String(state.cells));
    if (outcome.result === 'win' && outcome.winners[0] === 0) won += 1;
  }
  const counts = [games, finals.size, won, Math.max(...times)];
  return [name, ...counts.map((count) => figure(count)), verdict(won === games)];
}

async function printMovingFirst(games = FIRST_PLAYER_GAMES) {
  const random = seededRandom('defence');
  const defenders = {
    random: ({ legal }) => pick(legal, random),
    medium: (observation) => engine.choose(observation, 'medium', random, cpuBudget(MOVE_MS)),
    perfect: perfectDefence(new Solver(CHECK_TABLE_BITS + 1), random),
  };
  const rows = [];
  for (const [name, defender] of Object.entries(defenders))
    rows.push(await movingFirst(name, defender, games));
  printTable(['Hard moves first against', 'Games', 'Different', 'Won', 'Most ms', 'All won'], rows);
}

export async function connectFour({ only = ['first', 'positions', 'levels'], games }) {
  if (only.includes('first')) await printMovingFirst(games);
  if (only.includes('positions')) solvedFiles(engine);
  if (only.includes('levels')) {
    printTable(
      [`At ${MATCH_MOVE_MS} ms a move`, 'Won', 'Drawn', 'Lost', 'Points', 'Target'],
      [await match(engine, 'medium', 'easy'), await match(engine, 'hard', 'medium')],
    );
  }
}
