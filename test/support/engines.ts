import { quickRandom } from '../../src/domain/core/random.js';
import { observationOf } from '../../src/domain/core/view.js';
import { accepted, seedFrom } from './domain.js';

export const seededRandom = (label) => quickRandom(seedFrom(label));

/** Runs out after it has been asked so often, so that a test does not depend on the machine. */
export function countedBudget(looks) {
  let count = 0;
  return { usedShare: () => (count += 1) / looks };
}

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Processor time, so that other work on the machine does not weaken a bot in a benchmark. */
export function cpuBudget(ms) {
  const start = cpuMs();
  return { usedShare: () => (cpuMs() - start) / ms };
}

/**
 * Plays a game through the rules. `players` has, by seat, a function from an observation to a move.
 * `words` is for a game of words.
 */
export async function playOut(rules, givenOptions, players, random, words?) {
  const options = rules.schemas.options.parse(givenOptions);
  let { state } = rules.setup(options, players.length, random);
  for (;;) {
    const turn = rules.status(state);
    if ('outcome' in turn) return { state, outcome: turn.outcome };
    const [seat] = turn.toAct;
    const move = await players[seat]({
      ...observationOf(rules, options, state, seat),
      resource: words,
    });
    ({ state } = accepted(rules.apply(state, seat, rules.schemas.move.parse(move), random, words)));
  }
}
