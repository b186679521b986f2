// From an engine's move and score to what a bot sends. It loads no engine.
import type { Observation } from '../../core/engine.js';
import type { UciAdapter } from '../../core/rules-engine.js';
import { canMate } from './board/material.js';
import { boardFrom } from './fen.js';
import type { Move, Options, View } from './schemas.js';

type ChessObservation = Observation<Options, View, Move>;

/** In centipawns. */
const LEVEL_WITHIN = 25;
const CLEARLY_WORSE = -80;
/** Before this move, a level game is still worth playing. */
const LATE_MOVE = 40;

/** A claim or an acceptance, where a draw is there for the taking and no worse than playing on. */
function drawToTake({ seat, view, legal }: ChessObservation, centipawns: number): Move | null {
  const claim = legal.find(({ type }) => type === 'claim-draw');
  const draw = claim ?? legal.find(({ type }) => type === 'accept-draw');
  if (draw === undefined) return null;
  const board = boardFrom(view.fen);
  const settlesForLevel = claim !== undefined || board.moveNumber >= LATE_MOVE;
  const isWanted = centipawns <= (settlesForLevel ? LEVEL_WITHIN : CLEARLY_WORSE);
  return isWanted || !canMate(board, seat) ? draw : null;
}

/** Moving declines an offer, so a bot never needs `decline-draw`. */
export function answerWith(
  observation: ChessObservation,
  notation: string,
  centipawns: number,
): Move {
  const move = observation.legal.find((each) => each.type === 'move' && each.notation === notation);
  if (move === undefined)
    throw new Error(`The engine's move ${notation} is not legal in ${observation.view.fen}.`);
  return drawToTake(observation, centipawns) ?? move;
}

export const uci: UciAdapter<Options, View, Move> = {
  position: ({ view: { trail } }) =>
    trail.moves === '' ? `fen ${trail.fen}` : `fen ${trail.fen} moves ${trail.moves}`,
  move: answerWith,
};
