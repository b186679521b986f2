// A ticket is how matchmaking knows a caller again. Its game waits only while that caller is there.
import { hash } from 'node:crypto';
import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import { isWaiting, type Game, type Participant } from '../../domain/core/game.js';
import { abandon } from '../../domain/core/turns.js';
import type { LobbyReads } from '../../store/lobby/lobby.js';
import type { Decision, Games } from '../core/games.js';
import type { Monitor } from '../core/monitor.js';
import { unlessGone } from '../core/problem.js';
import { entryContextOf } from '../core/write-context.js';
import type { Presence } from '../presence/presence.js';

// Time for a phone to come back from another app, as long as nobody else asks for the seat.
const KEPT_WHILE_GONE_MS = 120_000;

/** Null for a caller who sent no ticket. */
export const ticketHashOf = (ticket: string | undefined): string | null =>
  ticket === undefined ? null : hash('sha256', ticket, 'base64url');

/** An account or a user is known also without the ticket, as on a second device. A name proves nothing. */
export const provenIdOf = ({ id, kind, ownerId }: Participant): string | null =>
  kind === 'guest' && ownerId === null ? null : id;

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  lobbyReads: LobbyReads;
  monitor: Monitor;
  presence: Presence;
  now: () => number;
}>;

/** Abandons a game that is still waiting. */
export function withdraw({ catalog, now }: Pick<Needs, 'catalog' | 'now'>, game: Game): Decision {
  const rules = catalog.rulesToPlay(game);
  return rules === undefined || !isWaiting(game)
    ? { change: unchanged(game) }
    : { change: abandon(rules, game, 'expired', entryContextOf(game, now())) };
}

/** Clears the lobby of the games whose ticket's holder is long gone. */
export async function withdrawDesertedGames(needs: Needs): Promise<void> {
  const { games, lobbyReads, monitor, presence } = needs;
  const decide = (game: Game): Decision =>
    (presence.creatorGoneForMs(game) ?? 0) >= KEPT_WHILE_GONE_MS
      ? withdraw(needs, game)
      : { change: unchanged(game) };
  for await (const gameIds of lobbyReads.offersWithTickets()) {
    await Promise.all(
      gameIds.map((gameId) =>
        unlessGone(games.change(gameId, decide)).catch((error: unknown) =>
          monitor.emit('fault', error, gameId),
        ),
      ),
    );
  }
}
