import type { Board } from '../board/board.js';
import * as pieces from '../board/pieces.js';
import { distance, hasPieces } from './measures.js';
import { attackersOf, ownPawnsOn, theirPawnsOn } from './survey.js';
import type { Tally } from './tally.js';
import { TERM } from './terms.js';

const { EMPTY, fileOf, forwardFor, rankFor } = pieces;

function addPassedPawn(tally: Tally, board: Board, colour: number, square: number): void {
  const them = colour ^ 1;
  const rank = rankFor(colour, square);
  const ahead = square + forwardFor(colour);
  tally.add(TERM.passed + rank, 1);
  tally.add(TERM.passedOwnKing + rank, distance(board.kingOf(colour), ahead));
  tally.add(TERM.passedTheirKing + rank, distance(board.kingOf(them), ahead));
  if (board.at(ahead) !== EMPTY) tally.add(TERM.passedBlocked + rank, 1);
  else if (attackersOf(them, ahead) === 0) tally.add(TERM.passedFree + rank, 1);
  if (hasPieces(board, them)) return;
  const goal = square + forwardFor(colour) * (7 - rank);
  if (distance(board.kingOf(them), goal) - Number(board.turn === them) > 7 - rank)
    tally.add(TERM.outrunsKing, 1);
}

export function addPawn(tally: Tally, board: Board, colour: number, square: number): void {
  const file = fileOf(square);
  const rank = rankFor(colour, square);
  const ahead = 0xff << (rank + 1);
  const neighbours = ownPawnsOn(colour, file - 1) | ownPawnsOn(colour, file + 1);
  const guards = theirPawnsOn(colour, file - 1) | theirPawnsOn(colour, file + 1);
  const isUnopposed = (theirPawnsOn(colour, file) & ahead) === 0;

  if (neighbours === 0) tally.add(TERM.isolated + Number(isUnopposed), 1);
  else if ((neighbours & ~ahead) === 0 && (guards & (4 << rank)) !== 0)
    tally.add(TERM.backward + Number(isUnopposed), 1);
  if ((neighbours & (1 << (rank - 1))) !== 0) tally.add(TERM.supported + rank, 1);
  if ((neighbours & (1 << rank)) !== 0) tally.add(TERM.sideBySide + rank, 1);
  if ((ownPawnsOn(colour, file) & ahead) !== 0) tally.add(TERM.doubled, 1);
  else if (isUnopposed && (guards & ahead) === 0) addPassedPawn(tally, board, colour, square);
}
