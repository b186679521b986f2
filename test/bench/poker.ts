// How well the hold'em bots play, and how long a hint takes.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { engine } from '../../src/domain/games/poker/engine/engine.js';
import { omaha, texasHoldem } from '../../src/domain/games/poker/rules.js';
import { observationOf } from '../../src/domain/core/view.js';
import { pushOrFoldShares } from '../domain/poker/push-or-fold.js';
import { accepted } from '../support/domain.js';
import { cpuBudget, seededRandom } from '../support/engines.js';
import { localBestResponse } from './poker-best-response.js';
import { alwaysCall, EXPLOITERS } from './poker-exploiters.js';
import { duplicateMatch, TABLE } from './poker-matches.js';
import { figure, median, printTable, verdict } from './support/report.js';
import { meanWithMargin, withInterval } from './support/statistics.js';

const MOVE_MS = 1000;
const HINT_HANDS = 8;
const HINT_TARGETS = [
  { rules: texasHoldem, targetMs: 50 },
  { rules: omaha, targetMs: 400 },
];
/** Hands that end before the flop are quick, and win little, so that match needs more. */
const DEALS = { usual: 800, 'all-in with the top fifth': 2_000, bestResponse: 1_000 };
const MOST_OF_EARLIER_LOSS = 2 / 3;

function botOf(level, someEngine = engine) {
  const random = seededRandom(`measure ${level}`);
  return (observation) => someEngine.choose(observation, level, random);
}

function matchRow(level, name, play, deals) {
  const won = meanWithMargin(duplicateMatch(botOf(level), () => play, deals, `measure ${name}`));
  return [
    `${level} against ${name}`,
    figure(2 * deals),
    withInterval(won, 0),
    verdict(won.mean > won.margin),
  ];
}

const MATCH_HEADER = ["Hold'em", 'Hands', 'Big blinds won in 100 hands', 'Above zero'];

const levels = ({ games = DEALS.usual }) =>
  printTable(MATCH_HEADER, [
    matchRow('medium', 'easy', botOf('easy'), games),
    matchRow('hard', 'medium', botOf('medium'), games),
  ]);

const exploiters = ({ games }) =>
  printTable(
    MATCH_HEADER,
    Object.entries(EXPLOITERS).map(([name, make]) =>
      matchRow('hard', name, make(botOf('medium')), games ?? DEALS[name] ?? DEALS.usual),
    ),
  );

function lossToBestResponse(someEngine, deals) {
  const [bot, random] = [botOf('hard', someEngine), seededRandom(`measure best response`)];
  const won = duplicateMatch(bot, () => localBestResponse(bot, TABLE, random), deals, 'measure');
  return meanWithMargin(won.map((blinds) => -blinds));
}

async function bestResponse({ games = DEALS.bestResponse, against }) {
  const own = lossToBestResponse(engine, games);
  const rows = [['hard', figure(2 * games), withInterval(own, 0), '']];
  if (against !== undefined) {
    const path = resolve(against, 'src/domain/games/poker/engine/engine.ts');
    const earlier = lossToBestResponse((await import(pathToFileURL(path).href)).engine, games);
    const ratio = own.mean / earlier.mean;
    rows[0][3] = `${figure(ratio, 2)}: ${verdict(earlier.mean > 0 && ratio <= MOST_OF_EARLIER_LOSS)}`;
    rows.push(["the other checkout's hard", figure(2 * games), withInterval(earlier, 0), '']);
  }
  printTable(
    ['A local best response against', 'Hands', 'Big blinds lost in 100 hands', 'At most 0.67'],
    rows,
  );
}

const pushOrFold = () =>
  printTable(
    ['Big blinds', 'Pushes', 'Calls'],
    [5, 10].map((blinds) => {
      const { pushes, calls } = pushOrFoldShares(blinds);
      return [String(blinds), `${figure(100 * pushes, 1)}%`, `${figure(100 * calls, 1)}%`];
    }),
  );

/** One hint on each street of a hand in which nobody folds. */
function hintTimes(rules, seatCount, random) {
  const times = new Map();
  let { state } = rules.setup(TABLE, seatCount, random);
  for (let turn = rules.status(state); 'toAct' in turn; turn = rules.status(state)) {
    const observation = observationOf(rules, TABLE, state, turn.toAct[0]);
    const { street } = observation.view;
    if (!times.has(street)) {
      const stopwatch = cpuBudget(1);
      engine.hint(observation, random, cpuBudget(MOVE_MS));
      times.set(street, { ms: stopwatch.usedShare(), where: `${street}, ${seatCount} seats` });
    }
    ({ state } = accepted(rules.apply(state, observation.seat, alwaysCall(observation), random)));
  }
  return [...times.values()];
}

function hints() {
  const rows = HINT_TARGETS.map(({ rules, targetMs }) => {
    const random = seededRandom(`hints ${rules.type}`);
    // The first hints of a thread also pay for compiling the code.
    const warmUp = [2, 3].flatMap((seats) => hintTimes(rules, seats, random));
    const times = [];
    for (let seats = 2; seats <= 9; seats += 1)
      for (let hand = 0; hand < HINT_HANDS; hand += 1)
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

const SECTIONS = {
  hints,
  'push-or-fold': pushOrFold,
  levels,
  exploiters,
  'best-response': bestResponse,
};

export async function poker({ only = Object.keys(SECTIONS), ...options }) {
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (only.includes(name)) await section(options);
  }
}
