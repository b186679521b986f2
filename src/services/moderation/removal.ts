import type { Game } from '../../domain/core/game.js';
import type { Session } from '../../domain/core/player.js';
import type { GameView } from '../../domain/core/view.js';
import { abandonAsAdmin } from '../../domain/moderation/abandoning.js';
import type { AdminAct } from '../../domain/moderation/admin-act.js';
import type { Write } from '../../store/core/statement.js';
import { idleGuestsWrite } from '../../store/moderation/idle-guests.js';
import type { PlayerReads } from '../../store/standings/player-reads.js';
import { leftoverRecordWrite } from '../../store/standings/untallying.js';
import { gameViewFor } from '../core/caller.js';
import { isUuid } from '../core/game-ids.js';
import type { Idempotency, KeyedRequest } from '../core/idempotency.js';
import type { Pacer } from '../core/pacer.js';
import { invalidField, noSuchGame, noSuchPlayer } from '../core/problem.js';
import { accepted, entryContextOf } from '../core/write-context.js';
import type { TournamentDeleting } from '../tournaments/deleting.js';
import { GameRemover } from './game-remover.js';
import { logLineWrite } from './log-line.js';

/** With `more`, the same request removes the next games. */
type Removed = Readonly<{ removed: number; more: boolean }>;

export const MAX_GAMES_A_REQUEST = 500;

// Few enough that the moves in the same commit hardly wait.
const GAMES_A_COMMIT = 20;
const ENTRIES_A_COMMIT = 1_000;

/** The first of `games` whose entries fit into one commit, and at least one. */
function fitting(games: readonly Game[]): Game[] {
  let entries = 0;
  return games.filter(
    ({ version }, index) => (entries += version) <= ENTRIES_A_COMMIT || index === 0,
  );
}

type Needs = ConstructorParameters<typeof GameRemover>[0] &
  Readonly<{
    idempotency: Idempotency;
    pacer: Pacer;
    playerReads: PlayerReads;
    tournamentDeleting: TournamentDeleting;
  }>;

/** How an admin ends and removes games and tournaments. */
export class Removal {
  readonly #needs: Needs;
  readonly #remover: GameRemover;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#remover = new GameRemover(needs);
  }

  async abandonGame(admin: Session, gameId: string, keyed: KeyedRequest | null): Promise<GameView> {
    const { catalog, games, idempotency, now } = this.#needs;
    const key = idempotency.keyOf<null>(keyed);
    await games
      .change(gameId, (game) => {
        const context = entryContextOf(game, now());
        return {
          change: accepted(abandonAsAdmin(catalog.rulesToShow(game), game, 'moderated', context)),
          also: [...this.#logged(admin, { action: 'abandon-game', gameId }), ...key.receipt(null)],
        };
      })
      .catch((error: unknown) => key.recover(error));
    const caller = { kind: 'account', session: admin } as const;
    return gameViewFor(catalog, await games.get(gameId), { caller });
  }

  async removeGame(admin: Session, gameId: string): Promise<void> {
    const removed = await this.#remover.remove([await this.#needs.games.get(gameId)], {
      withAbandoning: (id) => this.#logged(admin, { action: 'abandon-game', gameId: id }),
      withDeleting: () => this.#logged(admin, { action: 'remove-game', gameId }),
    });
    if (removed === 0) throw noSuchGame(gameId);
  }

  async removeGamesOf(admin: Session, playerId: string, address: string): Promise<Removed> {
    const { playerReads, removalReads, writer } = this.#needs;
    const player = isUuid(playerId) ? (await playerReads.byIds([playerId])).get(playerId) : null;
    if (!player) throw noSuchPlayer(playerId);
    if (player.kind === 'bot')
      throw invalidField('id', "A bot's games are those of everybody who has played it.");

    const ids = await removalReads.someGamesOf(playerId, MAX_GAMES_A_REQUEST);
    // One line for all the commits, and ahead of them, so that nothing is done unlogged.
    const facts = { games: ids.length };
    await writer.write(this.#logged(admin, { action: 'remove-games', playerId, facts }));
    const removed = await this.#removeAll(ids, address, playerId);
    const more = (await removalReads.someGamesOf(playerId, 1)).length > 0;
    if (!more)
      await writer.write([...leftoverRecordWrite(playerId), ...idleGuestsWrite([playerId])]);
    return { removed, more };
  }

  async removeTournament(admin: Session, tournamentId: string, address: string): Promise<Removed> {
    const { removalReads, tournamentDeleting } = this.#needs;
    const facts = { tournamentId };
    const logged = this.#logged(admin, { action: 'remove-tournament', facts });
    await tournamentDeleting.stop(tournamentId, logged);
    const ids = await removalReads.someGamesIn(tournamentId, MAX_GAMES_A_REQUEST);
    const removed = await this.#removeAll(ids, address);
    const more = (await removalReads.someGamesIn(tournamentId, 1)).length > 0;
    if (!more) await tournamentDeleting.delete(tournamentId, idleGuestsWrite);
    return { removed, more };
  }

  async #removeAll(ids: readonly string[], address: string, blamedId?: string): Promise<number> {
    const { gameReads, pacer } = this.#needs;
    let removed = 0;
    for (let first = 0; first < ids.length; first += GAMES_A_COMMIT) {
      const some = ids.slice(first, first + GAMES_A_COMMIT);
      const games = await pacer.run(address, () => gameReads.byIds(some));
      while (games.length > 0) {
        const batch = games.splice(0, fitting(games).length);
        removed += await pacer.run(address, () => this.#remover.remove(batch, { blamedId }));
      }
    }
    return removed;
  }

  #logged({ player }: Session, act: Omit<AdminAct, 'adminId'>): Write {
    return logLineWrite({ ...act, adminId: player.id }, this.#needs.now());
  }
}
