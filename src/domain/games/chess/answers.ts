// From an engine's move and score to what a bot sends. It loads no search.
import type { Observation } from '../../core/engine.js';
import { resigning } from '../../core/bot-manners.js';
import type { Board } from './board/board.js';
import { legalMovesOn } from './board/generate.js';
import { canMate } from './board/material.js';
import { PAWN, pieceOf } from './board/pieces.js';
import { exchangeGain } from './engine/exchange.js';
import { forceOf, valueOf } from './engine/measures.js';
import { boardFrom } from './fen.js';
import type { Move, Options, View } from './schemas.js';

type ChessObservation = Observation<Options, View, Move>;

/** In centipawns. */
const LEVEL_WITHIN = 25;
const CLEARLY_WORSE = -80;
/** Before this move, a level game is still worth playing. */
const LATE_MOVE = 40;
const DEAD_LEVEL = 12;
/** An offer comes at this move without a capture or pawn move, and again after each 20 more. */
const OFFER = { firstQuietMove: 6, every: 20 };
/** A person resigns when the loss can be seen on the board, and not for a line that only an engine finds. */
const HOPELESS = { centipawns: -700, pawnsDown: 5, fromMove: 15 };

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

const materialOf = (board: Board, colour: number): number =>
  forceOf(board, colour) + board.countOf(pieceOf(colour, PAWN));

function isHopeless(board: Board, centipawns: number): boolean {
  if (centipawns > HOPELESS.centipawns || board.moveNumber < HOPELESS.fromMove) return false;
  const regained = Math.max(0, ...legalMovesOn(board).map((move) => exchangeGain(board, move)));
  const deficit = materialOf(board, board.turn ^ 1) - materialOf(board, board.turn);
  return deficit - regained / valueOf(PAWN) >= HOPELESS.pawnsDown;
}

const isDeadLevel = ({ moveNumber, quietPlies }: Board, centipawns: number): boolean =>
  moveNumber >= LATE_MOVE &&
  Math.abs(centipawns) <= DEAD_LEVEL &&
  (quietPlies >> 1) % OFFER.every === OFFER.firstQuietMove;

/** As `answerWith`, but it also gives up the game, or the win by offering a draw. */
export function answerOrGiveUp(
  observation: ChessObservation,
  notation: string,
  centipawns: number,
): Move {
  const answer = answerWith(observation, notation, centipawns);
  if (answer.type !== 'move') return answer;
  const board = boardFrom(observation.view.fen);
  if (observation.mayResign && isHopeless(board, centipawns)) return resigning(answer);
  const offer = observation.legal.find(({ type }) => type === 'offer-draw');
  return offer !== undefined && isDeadLevel(board, centipawns) ? offer : answer;
}
