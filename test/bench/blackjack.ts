// The house edge against the hard bot, which plays basic strategy, through the real rules.
import { engine } from '../../src/domain/games/blackjack/engine.js';
import { blackjack as rules } from '../../src/domain/games/blackjack/rules.js';
import { observationOf } from '../../src/domain/core/view.js';
import { accepted } from '../support/domain.js';
import { cpuBudget, seededRandom } from '../support/engines.js';
import { figure, printTable, verdict } from './support/report.js';

const HANDS = 10_000_000;
const TARGET = { edge: 0.0042, tolerance: 0.0012 };
// Even, so that neither 3:2 nor a half is rounded down.
const BET = 10;

const percent = (share) => `${figure(100 * share, 3)}%`;

/** The house's gain a hand, and its standard deviation, both in smallest bets. */
function houseEdge(engine, level, hands) {
  const options = rules.schemas.options.parse({ minBet: BET, buyIn: 100_000_000 });
  const random = seededRandom(`blackjack ${level}`);
  let { state } = rules.setup(options, 1, random);
  let squares = 0;
  while (state.handsPlayed < hands) {
    const { lastHand } = state;
    const move = engine.choose(observationOf(rules, options, state, 0), level, random);
    ({ state } = accepted(rules.apply(state, 0, move, random)));
    if (state.lastHand !== lastHand) squares += (state.lastHand.net[0] / BET) ** 2;
  }
  const edge = (options.buyIn - state.stacks[0]) / BET / hands;
  return { edge, deviation: Math.sqrt(squares / hands - edge ** 2) };
}

export async function blackjack({ only, hands = HANDS } = {}) {
  const rows = (only ?? ['hard', 'medium', 'easy']).map((level) => {
    const sample = level === 'hard' ? hands : hands / 20;
    const seconds = cpuBudget(1000);
    const { edge, deviation } = houseEdge(engine, level, sample);
    const isMet = Math.abs(edge - TARGET.edge) <= TARGET.tolerance;
    return [
      level,
      figure(sample),
      percent(edge),
      percent(deviation / Math.sqrt(sample)),
      figure(deviation, 3),
      figure(seconds.usedShare()),
      level === 'hard' ? `0.42% ± 0.12: ${verdict(isMet)}` : '',
    ];
  });
  printTable(
    ['Level', 'Hands', 'Loss a hand', 'Standard error', 'Deviation', 'CPU s', 'Target'],
    rows,
  );
}
