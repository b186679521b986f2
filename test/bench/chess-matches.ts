import { isResigning } from '../../src/domain/core/bot-manners.js';
import { pick } from '../../src/domain/core/random.js';
import { engine } from '../../src/domain/games/chess/engine.js';
import { analyse } from '../../src/domain/games/chess/engine/analyse.js';
import { boardFrom } from '../../src/domain/games/chess/fen.js';
import { chess as rules } from '../../src/domain/games/chess/rules.js';
import { movesIn, observationIn, played, startFrom } from '../domain/chess/play.js';
import { accepted } from '../support/domain.js';
import { cpuBudget, seededRandom } from '../support/engines.js';
import { verdict } from './support/report.js';
import { meanWithMargin, withInterval } from './support/statistics.js';

export const MATCH_HEADER = ['Match', 'Won', 'Drawn', 'Lost', 'Points, %', 'Target'];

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

export function bot(level, ms, budgetOf = cpuBudget) {
  const random = seededRandom(level);
  return (observation) => engine.choose(observation, level, random, budgetOf(ms));
}

/** A game ends early once a player that gives its `score` has had such a lead or deficit for so many moves. */
const DECIDED = { centipawns: 700, moves: 3 };

/** The seat that lost, or null. */
async function loserOf(fen, players) {
  let state = startFrom(fen);
  let streak = 0;
  while (state.ending === null) {
    const observation = { ...observationIn(state), mayResign: true };
    const { score, ...move } = await players[observation.seat](observation);
    if (score !== undefined)
      streak = Math.abs(score) >= DECIDED.centipawns ? streak + Math.sign(score) : 0;
    if (Math.abs(streak) >= DECIDED.moves)
      return streak > 0 ? 1 - observation.seat : observation.seat;
    const step = isResigning(move)
      ? rules.leave(state, observation.seat)
      : rules.apply(state, observation.seat, move);
    ({ state } = accepted(step));
  }
  return state.ending.loser;
}

/** Each opening is played with both colours. `target` is the least share of the points. */
export async function match(title, ours, theirs, games, target) {
  const points = [];
  for (const fen of openings(games / 2)) {
    for (const seat of [0, 1]) {
      const loser = await loserOf(fen, seat === 0 ? [ours, theirs] : [theirs, ours]);
      points.push(loser === null ? 50 : loser === seat ? 0 : 100);
    }
  }
  const share = meanWithMargin(points);
  return [
    title,
    ...[100, 50, 0].map((result) => String(points.filter((each) => each === result).length)),
    withInterval(share),
    `${100 * target}: ${verdict(share.mean >= 100 * target)}`,
  ];
}
