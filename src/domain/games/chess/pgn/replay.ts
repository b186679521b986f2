// Plays a written game through the rules, so that its entries are those of any other game.
import { withOutcome } from '../../../core/entries.js';
import type { Fault, Replayed, Steps } from '../../../core/file-format.js';
import { MAX_IMPORTED_MOVES } from '../../../core/filed-games.js';
import type { Change, Entry, Game, EntryContext } from '../../../core/game.js';
import type { Outcome } from '../../../core/outcome.js';
import { isRefusal, type Refusal, type Rules, type Seat } from '../../../core/rules.js';
import { play } from '../../../core/turns.js';
import { endingOf } from './ending.js';
import { fenTagOf } from './fen-tag.js';
import { quoted, type WrittenGame, type WrittenMove } from './read.js';
import { isStrayFrom } from './stray-moves.js';

/** These leave no move to play. Other ends can go unnoticed, or are newer than the game. */
const FINAL_REASONS: ReadonlySet<string> = new Set(['checkmate', 'stalemate']);

/** A capital that is no piece here: a phone's spelling of a file, or a piece in another language. */
const CAPITAL_CAPTURE = /^[A-H]x/;

/** Twice the first move's number as the file has it, and one more if the move is Black's. */
function firstPlyOf({ firstNumber }: WrittenGame, fen = ''): number {
  const [, side, , , , fenNumber] = fen.split(/\s+/);
  const number = firstNumber ?? (Number(fenNumber) || 1);
  return 2 * number + (side === 'b' ? 1 : 0);
}

const moveName = (ply: number, { notation }: WrittenMove): string =>
  quoted(`${Math.floor(ply / 2)}${ply % 2 === 0 ? '.' : '...'} ${notation}`);

const entryContextOf = ({ createdAt }: Game): EntryContext => ({ at: createdAt, entropy: null });

function played(rules: Rules, game: Game, seat: Seat, order: object): Change | Refusal {
  const move = rules.schemas.move.safeParse(order);
  if (move.success) return play(rules, game, { seat, move: move.data }, entryContextOf(game));
  return { refused: 'illegal-move', detail: 'Write a move as e4, Nf3 or O-O.' };
}

function claimIn(rules: Rules, game: Game, seat: Seat): Outcome | null {
  const claimed = played(rules, game, seat, { type: 'claim-draw' });
  return isRefusal(claimed) ? null : claimed.game.position.outcome;
}

const isPawnMove = ({ entries }: Change): boolean =>
  entries.some(({ move }) => move !== null && 'san' in move && /^[a-h]/.test(String(move.san)));

/** `created` is the game before its first move. */
export function* replay(
  rules: Rules,
  created: Change,
  written: WrittenGame,
): Steps<Replayed | Fault> {
  if (written.moves.length > MAX_IMPORTED_MOVES)
    return { line: written.line, fault: `It has more than ${MAX_IMPORTED_MOVES} plies.` };

  let { game } = created;
  const fenTag = fenTagOf(written);
  let ply = firstPlyOf(written, fenTag.fen);
  const entries: Entry[] = [...created.entries];
  const warnings = [...fenTag.warnings];
  for (const [index, move] of written.moves.entries()) {
    const { line, notation } = move;
    const { outcome } = game.position;
    const change = played(rules, game, ply % 2, { type: 'move', notation });
    if (isRefusal(change)) {
      const fault =
        outcome === null
          ? `${moveName(ply, move)} cannot be played. ${change.detail}`
          : `${moveName(ply, move)} comes after the game's end (${outcome.reason}).`;
      const isPastDraw = outcome !== null && !FINAL_REASONS.has(outcome.reason);
      if (!isPastDraw && !isStrayFrom(written, index)) return { line, fault };
      warnings.push(`${fault} The moves from there on are left out.`);
      break;
    }
    if (CAPITAL_CAPTURE.test(notation) && isPawnMove(change))
      warnings.push(`${moveName(ply, move)} is read as a pawn's capture.`);
    ({ game } = change);
    entries.push(...change.entries);
    ply += 1;
    yield;
  }

  const ending = endingOf(written, {
    outcome: game.position.outcome,
    claim: claimIn(rules, game, ply % 2),
  });
  return {
    change: withOutcome({ game, entries }, ending.outcome),
    warnings: [...warnings, ...ending.warnings],
  };
}
