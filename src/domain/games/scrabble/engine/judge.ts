// A turn beside the top-scoring play for the same rack.
import { markFor, type Judgement, type Line, type MarkBars } from '../../../core/engine.js';
import { isRefusal } from '../../../core/rules.js';
import { placeInWords } from '../board.js';
import { place } from '../placement.js';
import type { Move } from '../schemas.js';
import { sorted, without } from '../tiles.js';
import { candidatesOf, moveOf, rackOf, topScorer, type Seen } from './choices.js';
import { points } from './explain.js';
import { hard, type Plan } from './strategy.js';

type Turn = Readonly<{ type: Move['type']; score: number; leave: string }>;

const POINTS_LOST: MarkBars = { inaccuracy: 10, mistake: 20, blunder: 40 };

const lineOf = (move: Move, score: number): Line<Move> => ({
  move,
  evaluation: score,
  verdict: `${move.type === 'play' ? move.word.toUpperCase() : move.type} for ${score}`,
});

/** By the rules and not the generator, as a game without a dictionary takes any word. */
function turnOf(seen: Seen, move: Move): Turn | null {
  const { type } = move;
  const rack = rackOf(seen);
  if (type === 'pass') return { type, score: 0, leave: rack };
  if (type === 'exchange') return { type, score: 0, leave: without(rack, move.tiles) };
  const placed = place(seen.view.board, rack, move);
  return isRefusal(placed)
    ? null
    : { type, score: placed.score, leave: without(rack, placed.tiles) };
}

/** Whoever does as well as the hint, and keeps the same tiles, gave up points for a reason. */
function matches(advice: Plan, { type, score, leave }: Turn): boolean {
  if (advice.type !== 'play') return advice.type === type;
  return type === 'play' && score >= advice.play.score && sorted(leave) === advice.play.leave;
}

export function judge(seen: Seen, move: Move): Judgement<Move> | null {
  const turn = turnOf(seen, move);
  if (seen.resource === undefined || turn === null) return null;
  const played = lineOf(move, turn.score);
  const plays = candidatesOf(seen);
  const top = topScorer(seen.view.board, plays);
  if (top === null || top.score <= turn.score)
    return { played, best: played, mark: null, comment: null };

  const lost = top.score - turn.score;
  const mark = matches(hard(seen, plays), turn) ? null : markFor(lost, POINTS_LOST);
  const better = `${top.word} ${placeInWords(top, top.direction)}`;
  const comment = `With ${rackOf(seen)} on the rack, ${better} would have scored ${points(lost)} more.`;
  return {
    played,
    best: lineOf(moveOf(top), top.score),
    mark,
    comment: mark === null ? null : comment,
  };
}
