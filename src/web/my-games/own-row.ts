import type { Game } from '../../client/index.js';
import { pathOf } from '../api/seats.js';
import { rowOf, type GameRow } from '../archive/game-row.js';
import { statusOf } from '../sitting/status.js';

/** `invited` is a challenge or a rematch that waits for one's answer. */
export type Group = 'turn' | 'invited' | 'running' | 'over';

export type OwnRow = GameRow &
  Readonly<{ group: Group; version: number; playerIds: readonly string[] }>;

function groupOf({ outcome, toAct }: Game, heldSeats: readonly number[]): Group {
  if (outcome !== null) return 'over';
  return toAct.some((seat) => heldSeats.includes(seat)) ? 'turn' : 'running';
}

export const ownRowOf = (game: Game, heldSeats: readonly number[]): OwnRow => ({
  ...rowOf(game),
  ...(game.status === 'active' && { standing: statusOf(game, heldSeats) }),
  group: groupOf(game, heldSeats),
  version: game.version,
  playerIds: game.players.flatMap(({ id }) => id ?? []),
});

/** It leads to the game's table, where the invitation is answered. */
export const invitationOf = (game: Game, kind: 'challenge' | 'rematch'): OwnRow => ({
  ...ownRowOf(game, []),
  path: pathOf(game),
  group: 'invited',
  standing: kind === 'challenge' ? 'You are challenged' : 'A rematch is offered',
});

/** An open table may know of a move before an answer that was already on its way. */
export const laterOf = (known: OwnRow | undefined, fresh: OwnRow): OwnRow =>
  known !== undefined && known.version > fresh.version ? known : fresh;
