import { builtInRules } from '../../core/compile-rules.js';
import {
  defineGame,
  type GameResult,
  type GameTurn,
  type GameType,
} from '../../core/define-game.js';
import { engineMembers } from '../../core/engine-members.js';
import {
  checked,
  isRefusal,
  type IllegalMove,
  type Rules,
  type Seat,
  type Step,
} from '../../core/rules.js';
import type { Board } from './board/board.js';
import { hasLegalMove, legalMovesOn } from './board/generate.js';
import { isMaterialInsufficient } from './board/material.js';
import { hasMatingChance } from './board/mating-chance.js';
import { DESCRIPTION } from './description.js';
import { applyDrawMove, AUTOMATIC_AT, claimIn, groundForDraw } from './draws.js';
import { boardFrom, fenOf, ranksOf, START_FEN } from './fen.js';
import { notation } from './notation.js';
import { importPgn } from './pgn/import.js';
import { pgnFormat } from './pgn/write.js';
import { readMove } from './read-move.js';
import { review } from './review.js';
import {
  DRAW_MOVES,
  eventSchema,
  moveSchema,
  optionsSchema,
  viewSchema,
  type Event,
  type Move,
  type Options,
  type View,
} from './schemas.js';
import { drawn, turnOf, type Ending, type State } from './state.js';
import { boardAfter, extended } from './trail.js';
import { uci } from './uci.js';
import { sanOf, uciOf } from './write-move.js';

/** Mate comes first: it stands even on the move that completes the 75. */
function endingOn(board: Board): Ending | null {
  if (!hasLegalMove(board))
    return board.isInCheck ? { reason: 'checkmate', loser: board.turn } : drawn('stalemate');
  if (isMaterialInsufficient(board)) return drawn('insufficient-material');
  const ground = groundForDraw(board.occurrences(), board.quietPlies, AUTOMATIC_AT);
  return ground && drawn(ground);
}

function setup({ preset }: Options): Step<State, Event> {
  const board = boardFrom(preset?.fen ?? START_FEN);
  const fen = fenOf(board);
  const state: State = {
    format: 1,
    fen,
    check: board.isInCheck,
    lastMove: null,
    drawOffer: null,
    repetitions: 1,
    trail: { fen, moves: '' },
    ending: endingOn(board),
  };
  return { state, events: [] };
}

const result = ({ ending }: State): GameResult | null =>
  ending && {
    scores: [0, 1].map((seat) => (seat === ending.loser ? 0 : 1)),
    reason: ending.reason,
  };

function refusal(state: State, move: Move, seat: Seat): IllegalMove | null {
  const tried =
    move.type === 'move'
      ? readMove(boardFrom(state.fen), move.notation)
      : applyDrawMove(state, seat, move.type);
  return isRefusal(tried) ? tried : null;
}

function movePiece(state: State, seat: Seat, text: string): Step<State, Event> {
  const board = boardAfter(state.trail);
  const { move } = checked(readMove(board, text));
  const written = { notation: uciOf(move), san: sanOf(board, move) };
  const number = board.moveNumber;
  board.make(move);
  const fen = fenOf(board);
  const ending = endingOn(board);
  return {
    state: {
      format: 1,
      fen,
      check: board.isInCheck,
      lastMove: written,
      // One's own offer goes with the move; the opponent's is declined by it.
      drawOffer: state.drawOffer === seat && ending === null ? seat : null,
      repetitions: board.occurrences(),
      trail: extended(state.trail, move, board, fen),
      ending,
    },
    events: [{ type: 'moved', seat, ...written, number }],
    move: { type: 'move', ...written } as Move,
  };
}

function legalMoves(state: State, seat: Seat): Move[] {
  const board = boardFrom(state.fen);
  return [
    ...legalMovesOn(board).map((move): Move => ({
      type: 'move',
      notation: uciOf(move),
      san: sanOf(board, move),
    })),
    ...DRAW_MOVES.filter((type) => !isRefusal(applyDrawMove(state, seat, type))).map((type) => ({
      type,
    })),
  ];
}

/** Resigning or running out of time loses only to a side that could mate (FIDE 5.1.2 and 6.9). */
const loserByDefault = (state: State, seat: Seat): Seat | null =>
  hasMatingChance(boardFrom(state.fen), 1 - seat) ? seat : null;

function leave(state: State, { seat, cause }: GameTurn): Step<State, Event> {
  const loser = loserByDefault(state, seat);
  const ending: Ending = cause
    ? { reason: cause, loser }
    : { reason: 'resigned', loser, resigner: seat };
  return {
    state: { ...state, drawOffer: null, ending },
    events: [{ type: cause ? 'timed-out' : 'resigned', seat }],
  };
}

const chessGame: GameType<State, Move, Event, Options, View> = defineGame({
  type: 'chess',
  title: 'Chess',
  description: DESCRIPTION,
  seats: { min: 2, max: 2 },
  hasPerfectInformation: true,
  takesTimeBank: true,
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema, view: viewSchema },
  ...notation,
  ...engineMembers(() => import('./engine.js'), review),
  isPractice: ({ preset }) => preset !== undefined,
  setup: ({ options }) => setup(options),
  result,
  toAct: (state) => [turnOf(state)],
  refusal,
  apply: (state, move, { seat }) =>
    move.type === 'move'
      ? movePiece(state, seat, move.notation)
      : checked(applyDrawMove(state, seat, move.type)),
  leave,
  keepsClockRunning: (move) => move.type !== 'move',
  hasLeft: ({ ending }, seat) =>
    ending?.reason === 'resigned' && (ending.resigner ?? ending.loser) === seat,
  legalMoves,
  view: (state) => ({
    fen: state.fen,
    board: ranksOf(state.fen),
    turn: turnOf(state),
    check: state.check,
    lastMove: state.lastMove,
    drawOffer: state.drawOffer,
    drawClaim: claimIn(state),
    repetitions: state.repetitions,
    trail: state.trail,
  }),
});

export const chess: Rules<Options, State, Move, Event, View> = {
  ...builtInRules(chessGame),
  // A PGN file has results that no move brings about, and is read in steps.
  fileFormat: { ...pgnFormat, read: (text, maxGames) => importPgn(chess, text, maxGames) },
  uci,
  botManners: { resigns: true, movesInBank: 60 },
};
