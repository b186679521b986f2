import { PASSANT_FEATURE, RIGHTS_FEATURE, TURN_FEATURE } from './keys.js';
import { attacks } from './lines.js';
import {
  CASTLES,
  CASTLINGS,
  EMPTY,
  EN_PASSANT,
  fileOf,
  forwardFor,
  fromOf,
  KING,
  kindOf,
  moveOf,
  NO_MOVE,
  NO_SQUARE,
  PAWN,
  pieceOf,
  promotionOf,
  toOf,
  WHITE,
} from './pieces.js';
import { Placement } from './placement.js';

/** The castling rights that end when a move starts or ends on a square. */
const RIGHTS_AT = Int8Array.from({ length: 128 }, (_, square) =>
  CASTLINGS.reduce(
    (rights, { right, king, rook }) =>
      square === king || square === rook ? rights | right : rights,
    0,
  ),
);

/** What `past` keeps for each move: the move, the two halves of the key, and the rest. */
const RECORD = 4;

const rookHome = (from: number, to: number): number => (to > from ? to + 1 : to - 2);

/** A position in which moves are made and taken back. It is scratch space, and never stored. */
export class Board extends Placement {
  turn: number = WHITE;
  rights = 0;
  /** Set only where the capture is legal, since only then is it part of the position. */
  passant: number = NO_SQUARE;
  /** Since the last capture or pawn move. */
  quietPlies = 0;
  moveNumber = 1;
  isInCheck = false;
  private readonly past: number[] = [];
  private top = 0;

  /** Completes a position whose pieces have been put. */
  begin(turn: number, rights: number, passant: number): void {
    if (turn !== this.turn) this.passTurn();
    this.setRights(rights);
    this.isInCheck = this.isAttacked(this.kingOf(turn), turn ^ 1);
    if (passant !== NO_SQUARE) this.offerPassant(passant);
  }

  /** The piece that a move would take, if any. */
  victimOf(move: number): number {
    return move & EN_PASSANT ? pieceOf(this.turn ^ 1, PAWN) : this.at(toOf(move));
  }

  /** Makes a generated move, unless that would leave the mover in check. */
  make(move: number): boolean {
    const us = this.turn;
    const them = us ^ 1;
    const from = fromOf(move);
    const to = toOf(move);
    const kind = kindOf(this.at(from));
    const victim = this.victimOf(move);
    const isSpecial = (move & (EN_PASSANT | CASTLES)) !== 0;

    this.remember(move, victim);
    if (victim !== EMPTY) this.remove(move & EN_PASSANT ? to - forwardFor(us) : to);
    if (promotionOf(move) === EMPTY) {
      this.shift(from, to);
    } else {
      this.remove(from);
      this.put(to, pieceOf(us, promotionOf(move)));
    }
    if (move & CASTLES) this.shift(rookHome(from, to), (from + to) >> 1);
    this.moveNumber += us;
    this.passTurn();

    const isExposed =
      this.isInCheck || isSpecial || kind === KING
        ? this.isAttacked(this.kingOf(us), them)
        : this.isAttackedThrough(this.kingOf(us), from, them);
    if (isExposed) {
      this.unmake();
      return false;
    }

    const king = this.kingOf(them);
    this.isInCheck = isSpecial
      ? this.isAttacked(king, us)
      : attacks(this.squares, to, king) || this.isAttackedThrough(king, from, us);
    this.quietPlies = kind === PAWN || victim !== EMPTY ? 0 : this.quietPlies + 1;
    this.setRights(this.rights & ~((RIGHTS_AT[from] ?? 0) | (RIGHTS_AT[to] ?? 0)));
    if (kind === PAWN && Math.abs(to - from) === 32) this.offerPassant((from + to) >> 1);
    return true;
  }

  /** Gives the turn away, as only a search may. Not while in check. */
  makePass(): void {
    this.remember(NO_MOVE, EMPTY);
    this.moveNumber += this.turn;
    this.quietPlies = 0;
    this.passTurn();
  }

  unmake(): void {
    this.top -= RECORD;
    const move = this.past[this.top] ?? NO_MOVE;
    const rest = this.past[this.top + 3] ?? 0;
    this.turn ^= 1;
    this.moveNumber -= this.turn;
    if (move !== NO_MOVE) this.putBack(move, rest & 15);
    this.keyLow = this.past[this.top + 1] ?? 0;
    this.keyHigh = this.past[this.top + 2] ?? 0;
    this.rights = (rest >> 4) & 15;
    this.isInCheck = ((rest >> 8) & 1) === 1;
    this.passant = ((rest >> 9) & 255) - 1;
    this.quietPlies = rest >> 17;
  }

  isLegal(move: number): boolean {
    if (!this.make(move)) return false;
    this.unmake();
    return true;
  }

  /** How often this position has stood on this board in so many plies, the present included. */
  occurrences(plies: number = this.quietPlies): number {
    const oldest = Math.max(0, this.top - Math.min(plies, this.quietPlies) * RECORD);
    let count = 1;
    for (let at = this.top - 4 * RECORD; at >= oldest; at -= 2 * RECORD) {
      if (this.past[at + 1] === this.keyLow && this.past[at + 2] === this.keyHigh) count += 1;
    }
    return count;
  }

  private remember(move: number, victim: number): void {
    this.past[this.top] = move;
    this.past[this.top + 1] = this.keyLow;
    this.past[this.top + 2] = this.keyHigh;
    this.past[this.top + 3] =
      victim |
      (this.rights << 4) |
      (Number(this.isInCheck) << 8) |
      ((this.passant + 1) << 9) |
      (this.quietPlies << 17);
    this.top += RECORD;
  }

  private putBack(move: number, victim: number): void {
    const from = fromOf(move);
    const to = toOf(move);
    if (move & CASTLES) this.shift((from + to) >> 1, rookHome(from, to));
    if (promotionOf(move) === EMPTY) {
      this.shift(to, from);
    } else {
      this.remove(to);
      this.put(from, pieceOf(this.turn, PAWN));
    }
    if (victim !== EMPTY) this.put(move & EN_PASSANT ? to - forwardFor(this.turn) : to, victim);
  }

  private passTurn(): void {
    this.turn ^= 1;
    this.toggle(TURN_FEATURE);
    if (this.passant !== NO_SQUARE) this.toggle(PASSANT_FEATURE + fileOf(this.passant));
    this.passant = NO_SQUARE;
  }

  private setRights(rights: number): void {
    if (rights === this.rights) return;
    if (this.rights !== 0) this.toggle(RIGHTS_FEATURE + this.rights);
    if (rights !== 0) this.toggle(RIGHTS_FEATURE + rights);
    this.rights = rights;
  }

  private offerPassant(square: number): void {
    const pawn = square - forwardFor(this.turn);
    if (!this.canTakeInPassing(pawn - 1, square) && !this.canTakeInPassing(pawn + 1, square))
      return;
    this.passant = square;
    this.toggle(PASSANT_FEATURE + fileOf(square));
  }

  private canTakeInPassing(from: number, to: number): boolean {
    return (
      this.at(from) === pieceOf(this.turn, PAWN) && this.isLegal(moveOf(from, to) | EN_PASSANT)
    );
  }
}
