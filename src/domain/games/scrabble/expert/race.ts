// Tries candidates on the same deals, and drops each once it is clearly behind.
import type { Budget } from '../../../core/engine.js';

const LAST_SHARE = 0.95;
const DEALS_BETWEEN_CUTS = 8;
const LEAST_DEALS = 24;
const MOST_DEALS = 1_000;
const STANDARD_ERRORS = 2;
/** In points. A candidate that can be better by no more than this is not worth more deals. */
const NEGLIGIBLE = 0.25;

type Runner<Candidate> = { candidate: Candidate; results: number[]; total: number };

function mightBeBetter<Candidate>(runner: Runner<Candidate>, leader: Runner<Candidate>): boolean {
  const deals = runner.results.length;
  const lead = (runner.total - leader.total) / deals;
  const squares = runner.results.reduce(
    (sum, result, deal) => sum + (result - (leader.results[deal] as number) - lead) ** 2,
    0,
  );
  return lead + (STANDARD_ERRORS * Math.sqrt(squares)) / deals > NEGLIGIBLE;
}

/**
 * `deal` draws the unseen tiles once, and gives what each candidate comes to with them. With too
 * few deals to go by, the first candidate stands.
 */
export function race<Candidate>(
  candidates: readonly Candidate[],
  deal: () => (candidate: Candidate) => number,
  budget: Budget,
): Candidate | undefined {
  let runners = candidates.map((candidate): Runner<Candidate> => ({
    candidate,
    results: [],
    total: 0,
  }));
  for (let deals = 1; runners.length > 1 && deals <= MOST_DEALS; deals += 1) {
    const resultOf = deal();
    for (const runner of runners) {
      if (budget.usedShare() >= LAST_SHARE) return runners[0]?.candidate;
      const result = resultOf(runner.candidate);
      runner.results.push(result);
      runner.total += result;
    }
    if (deals < LEAST_DEALS || deals % DEALS_BETWEEN_CUTS !== 0) continue;
    const leader = runners.reduce((best, other) => (other.total > best.total ? other : best));
    runners = [leader, ...runners.filter((other) => mightBeBetter(other, leader))];
  }
  return runners[0]?.candidate;
}
