// Plays a written game through the rules, so that its entries are those of any other game.
import type { Change, Entry, Game, Occasion } from '../../game.js';
import type { Outcome } from '../../outcome.js';
import { isRefusal, type Refusal, type Rules, type Seat } from '../../rules.js';
import { play } from '../../turns.js';
import { endingOf } from './ending.js';
import { quoted, type Fault, type Steps, type WrittenGame, type WrittenMove } from './read.js';

export type Replayed = Readonly<{ change: Change; warnings: readonly string[] }>;

/** A game is one commit, which others wait behind. The longest tournament game had 538 plies. */
const MAX_PLIES = 2_000;

/** These leave no move to play. Other ends can go unnoticed, or are newer than the game. */
const FINAL_REASONS: ReadonlySet<string> = new Set(['checkmate', 'stalemate']);

/** How many plies came before the first that is written, by the FEN's side and move number. */
function pliesBefore({ tags }: WrittenGame): number {
  const [, side, , , , number] = tags.get('FEN')?.trim().split(/\s+/) ?? [];
  return 2 * (Math.max(Number(number) || 1, 1) - 1) + (side === 'b' ? 1 : 0);
}

const moveName = (ply: number, { notation }: WrittenMove): string =>
  quoted(`${Math.floor(ply / 2) + 1}${ply % 2 === 0 ? '.' : '...'} ${notation}`);

const occasionOf = ({ createdAt }: Game): Occasion => ({ at: createdAt, entropy: null });

function played(rules: Rules, game: Game, seat: Seat, order: object): Change | Refusal {
  const move = rules.schemas.move.safeParse(order);
  if (move.success) return play(rules, game, { seat, move: move.data }, occasionOf(game));
  return { refused: 'illegal-move', detail: 'Write a move as e4, Nf3 or O-O.' };
}

function claimIn(rules: Rules, game: Game, seat: Seat): Outcome | null {
  const claimed = played(rules, game, seat, { type: 'claim-draw' });
  return isRefusal(claimed) ? null : claimed.game.position.outcome;
}

/** The last entry carries the result, since a file does not say who did what to bring it about. */
function ended({ game, entries }: Change, outcome: Outcome): Change {
  const status = outcome.result === 'none' ? 'abandoned' : 'finished';
  const position = { ...game.position, status, outcome } as const;
  return {
    game: { ...game, position },
    entries: entries.map((entry) =>
      entry.number === game.version ? { ...entry, position } : entry,
    ),
  };
}

/** `created` is the game before its first move. */
export function* replay(
  rules: Rules,
  created: Change,
  written: WrittenGame,
): Steps<Replayed | Fault> {
  if (written.moves.length > MAX_PLIES)
    return { line: written.line, fault: `It has more than ${MAX_PLIES} plies.` };

  let { game } = created;
  let ply = pliesBefore(written);
  const entries: Entry[] = [...created.entries];
  const warnings: string[] = [];
  for (const move of written.moves) {
    const { line, notation } = move;
    const { outcome } = game.position;
    if (outcome !== null) {
      const lateness = `${moveName(ply, move)} comes after the game's end (${outcome.reason}).`;
      if (FINAL_REASONS.has(outcome.reason)) return { line, fault: lateness };
      warnings.push(`${lateness} The moves from there on are left out.`);
      break;
    }
    const change = played(rules, game, ply % 2, { type: 'move', notation });
    if (isRefusal(change))
      return { line, fault: `${moveName(ply, move)} cannot be played. ${change.detail}` };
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
    change: ended({ game, entries }, ending.outcome),
    warnings: [...warnings, ...ending.warnings],
  };
}
