// Takes games off the server, and out of all that was counted from them.
import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import { isOver, isWaiting, type Game } from '../../domain/core/game.js';
import { seatsWhere } from '../../domain/core/rules.js';
import { abandonAsAdmin } from '../../domain/moderation/abandoning.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Writer } from '../../store/core/database.js';
import type { GameReads } from '../../store/core/game-reads.js';
import type { Write } from '../../store/core/statement.js';
import { isOvertaken } from '../../store/moderation/game-removal.js';
import { idleGuestsWrite } from '../../store/moderation/idle-guests.js';
import type { RemovalReads } from '../../store/moderation/removal-reads.js';
import { untallyWrite } from '../../store/standings/untallying.js';
import type { Games } from '../core/games.js';
import { unlessGone } from '../core/problem.js';
import { accepted, entryContextOf } from '../core/write-context.js';
import { deleteGames } from './erase-games.js';

type Order = Readonly<{
  /** Who forfeits a tournament's game that is still being played. */
  blamedId?: string;
  /** What commits with the end of a game that was not over. */
  withAbandoning?: (gameId: string) => Write;
  withDeleting?: () => Write;
}>;

// Each try but the last loses to somebody else who removes one of the same games.
const MAX_TRIES = 20;

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  gameReads: GameReads;
  removalReads: RemovalReads;
  writer: Writer;
  cluster: Cluster;
  now: () => number;
}>;

export class GameRemover {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Deletes the games in one commit, and tells how many nobody else had deleted first. */
  async remove(found: readonly Game[], order: Order = {}): Promise<number> {
    let games = await this.#ended(found, order);
    for (let tries = 1; games.length > 0; tries += 1) {
      try {
        await this.#delete(games, order);
        break;
      } catch (error) {
        if (!isOvertaken(error) || tries === MAX_TRIES) throw error;
        games = await this.#needs.gameReads.byIds(games.map(({ id }) => id));
      }
    }
    return games.length;
  }

  /** Each ends in a commit of its own first, which pays wallets and tells tournaments and accounts. */
  async #ended(found: readonly Game[], order: Order): Promise<Game[]> {
    const ending = found.map(async (game) => {
      if (game.rematchId !== null) await this.#withdrawRematch(game.rematchId, order);
      return isOver(game) ? game : this.#abandon(game.id, order);
    });
    return (await Promise.all(ending)).filter((game) => game !== null);
  }

  async #abandon(gameId: string, { blamedId, withAbandoning }: Order): Promise<Game | null> {
    const { catalog, games, now } = this.#needs;
    const deciding = games.change(gameId, (game) => {
      if (isOver(game)) return { change: unchanged(game) };
      const [blamed] = seatsWhere(
        game.players,
        (player, seat) =>
          blamedId !== undefined && (player ?? game.invited?.[seat])?.id === blamedId,
      );
      const seat = game.tournamentId === null ? null : blamed;
      const context = entryContextOf(game, now());
      return {
        change: accepted(abandonAsAdmin(catalog.rulesToShow(game), game, 'removed', context, seat)),
        also: withAbandoning?.(gameId),
      };
    });
    return (await unlessGone(deciding))?.change.game ?? null;
  }

  /** A rematch is accepted through the game before it, so without that it would wait in vain. */
  async #withdrawRematch(rematchId: string, { withAbandoning }: Order): Promise<void> {
    const { catalog, games, now } = this.#needs;
    const deciding = games.change(rematchId, (game) => {
      if (!isWaiting(game)) return { change: unchanged(game) };
      const context = entryContextOf(game, now());
      return {
        change: accepted(abandonAsAdmin(catalog.rulesToShow(game), game, 'moderated', context)),
        also: withAbandoning?.(rematchId),
      };
    });
    await unlessGone(deciding);
  }

  async #delete(games: readonly Game[], { withDeleting }: Order): Promise<void> {
    // A tournament's standings still show its players.
    const casual = games.filter(({ tournamentId }) => tournamentId === null);
    const guestIds = [
      ...casual.flatMap(({ players }) => players.flatMap((player) => player?.id ?? [])),
      ...(await this.#needs.removalReads.leaversOf(casual.map(({ id }) => id))),
    ];
    await deleteGames(
      this.#needs,
      games.map(({ id, type, version, position: { status } }) => ({ id, type, version, status })),
      [...games.flatMap(untallyWrite), ...idleGuestsWrite(guestIds), ...(withDeleting?.() ?? [])],
    );
  }
}
