import { append } from '../core/entries.js';
import { isOver, isWaiting, type Change, type EntryContext, type Game } from '../core/game.js';
import { noResult } from '../core/outcome.js';
import type { Refusal, Rules, Seat } from '../core/rules.js';
import { GAME_OVER } from '../core/turns.js';

/** `removed` tells those at the table that the game is about to be deleted. */
type AdminReason = 'moderated' | 'removed';

/** Ends a game with no result, and gives the bets back. In a tournament, `seat` forfeits it. */
export function abandonAsAdmin(
  rules: Rules,
  game: Game,
  reason: AdminReason,
  context: EntryContext,
  seat: Seat | null = null,
): Change | Refusal {
  if (isOver(game)) return GAME_OVER;
  const calledOff = isWaiting(game) ? undefined : rules.returnBets?.(game.position.state);
  const { state, events } = calledOff ?? { state: game.position.state, events: [] };
  const outcome = noResult(game.players.length, reason);
  const standing = { state, status: 'abandoned', outcome } as const;
  return append(rules, game, { kind: 'quit', seat, events, standing }, context);
}
