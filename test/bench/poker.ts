// How well the hold'em bots play, and how long a hint takes.
import { engine } from '../../src/domain/games/poker/engine/engine.js';
import { omaha, texasHoldem } from '../../src/domain/games/poker/rules.js';
import { observationOf } from '../../src/domain/core/view.js';
import { accepted } from '../support/domain.js';
import { cpuBudget, playOut, seededRandom } from '../support/engines.js';
import { figure, median, printTable, verdict } from './support/report.js';

const MOVE_MS = 1000;
const TABLE = { smallBlind: 5, bigBlind: 10, buyIn: 1000, hands: 1 };
const MATCHES = [
  ['medium', 'easy'],
  ['hard', 'medium'],
  ['hard', 'always-call'],
  ['hard', 'always-raise'],
];
const HINT_TARGETS = [
  { rules: texasHoldem, targetMs: 50 },
  { rules: omaha, targetMs: 400 },
];

const firstLegal = (legal, ...types) =>
  types.map((type) => legal.find((move) => move.type === type)).find(Boolean);

const passive = ({ legal }) => firstLegal(legal, 'check', 'call');

function player(name, random) {
  if (name === 'always-call') return passive;
  if (name === 'always-raise') return ({ legal }) => firstLegal(legal, 'raise', 'check', 'call');
  const budget = cpuBudget(MOVE_MS);
  return (observation) => engine.choose(observation, name, random, budget);
}

/** Each deal is played twice, with the seats swapped. Gives big blinds per 100 hands. */
async function duplicateMatch(names, deals, label) {
  const players = names.map((name) => player(name, seededRandom(`${label} ${name}`)));
  const results = [];
  for (let deal = 0; deal < deals; deal += 1) {
    let won = 0;
    for (const seat of [0, 1]) {
      const seated = seat === 0 ? players : players.toReversed();
      const { state } = await playOut(texasHoldem, TABLE, seated, seededRandom(`${label} ${deal}`));
      won += texasHoldem.view(state, null).stacks[seat] - TABLE.buyIn;
    }
    results.push((100 * won) / 2 / TABLE.bigBlind);
  }
  const mean = results.reduce((sum, result) => sum + result, 0) / deals;
  const variance = results.reduce((sum, result) => sum + (result - mean) ** 2, 0) / (deals - 1);
  return { mean, margin: 1.96 * Math.sqrt(variance / deals) };
}

async function strength(deals) {
  const rows = [];
  for (const names of MATCHES) {
    const { mean, margin } = await duplicateMatch(names, deals, `measure ${names.join(' ')}`);
    rows.push([
      names.join(' against '),
      figure(2 * deals),
      figure(mean, 1),
      `${figure(mean - margin, 1)} to ${figure(mean + margin, 1)}`,
      verdict(mean - margin > 0),
    ]);
  }
  printTable(["Hold'em", 'Hands', 'Big blinds per 100', '95% interval', 'Above zero'], rows);
}

/** One hint on each street of a hand in which nobody folds. */
function hintTimes(rules, seatCount, random) {
  const options = rules.schemas.options.parse(TABLE);
  const times = new Map();
  let { state } = rules.setup(options, seatCount, random);
  for (let turn = rules.status(state); 'toAct' in turn; turn = rules.status(state)) {
    const observation = observationOf(rules, options, state, turn.toAct[0]);
    const { street } = observation.view;
    if (!times.has(street)) {
      const stopwatch = cpuBudget(1);
      engine.hint(observation, random, cpuBudget(MOVE_MS));
      times.set(street, { ms: stopwatch.usedShare(), where: `${street}, ${seatCount} seats` });
    }
    ({ state } = accepted(rules.apply(state, observation.seat, passive(observation), random)));
  }
  return [...times.values()];
}

function hints(handsEach) {
  const rows = HINT_TARGETS.map(({ rules, targetMs }) => {
    const random = seededRandom(`hints ${rules.type}`);
    // The first hints of a thread also pay for compiling the code.
    const warmUp = [2, 3].flatMap((seats) => hintTimes(rules, seats, random));
    const times = [];
    for (let seats = 2; seats <= 9; seats += 1)
      for (let hand = 0; hand < handsEach; hand += 1)
        times.push(...hintTimes(rules, seats, random));
    const [worst] = times.toSorted((a, b) => b.ms - a.ms);
    return [
      rules.title,
      figure(times.length),
      figure(Math.max(...warmUp.map(({ ms }) => ms)), 1),
      figure(median(times.map(({ ms }) => ms)), 1),
      `${figure(worst.ms, 1)} (${worst.where})`,
      `under ${targetMs}: ${verdict(worst.ms < targetMs)}`,
    ];
  });
  printTable(['Hint, CPU ms', 'Hints', 'Worst in warm-up', 'Median', 'Worst', 'Target'], rows);
}

export async function poker({ deals = 10_000, hintHands = 8 } = {}) {
  hints(hintHands);
  await strength(deals);
}
