// The answer to any request that seats its caller: the game, and the token for those seats.
import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import type { Change, Game } from '../../domain/core/game.js';
import { seatsWhere, type Seat } from '../../domain/core/rules.js';
import type { GameView } from '../../domain/core/view.js';
import type { Write } from '../../store/core/statement.js';
import { gameViewFor, seatsHeld, type Caller, type GameCaller } from '../core/caller.js';
import type { Games } from '../core/games.js';
import type { Idempotency, KeyedRequest } from '../core/idempotency.js';
import type { GameTokens } from '../identity/tokens.js';
import type { DeletedAccounts } from './deleted-accounts.js';

export type Admitted = Readonly<{
  isNew: boolean;
  game: GameView & Readonly<{ token?: string; invitation?: string }>;
}>;

/** What it takes to give the answer again. `holder` is null where the caller needs no token. */
type Memo = Readonly<{
  gameId: string;
  version: number;
  held: readonly Seat[];
  holder: number | null;
  isNew: boolean;
}>;

export type Admission = Readonly<{ game: Game; memo: Memo; also: Write }>;

/** Notes that the caller now sits in the game of `change`. `also` must commit with that change. */
export type Admit = (change: Change, holder: number | null) => Admission;

/** Some stored receipts of a create hold only `gameId`. */
type KeptMemo = Pick<Memo, 'gameId'> & Partial<Memo>;

function memoOf(caller: Caller, { game, entries }: Change, holder: number | null): Memo {
  const byToken = holder === null ? [] : seatsHeld(game, { kind: 'game', gameId: game.id, holder });
  const byAccount = caller.kind === 'account' ? seatsHeld(game, caller) : [];
  const held = seatsWhere(
    game.players,
    (_player, seat) => byToken.includes(seat) || byAccount.includes(seat),
  );
  return {
    gameId: game.id,
    version: game.version,
    held,
    holder,
    isNew: entries[0]?.kind === 'create',
  };
}

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  idempotency: Idempotency;
  tokens: GameTokens;
  deletedAccounts: DeletedAccounts;
}>;

export class Admissions {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Runs `seatCaller`, or for a retry gives the answer of the first time. */
  async admit(
    { caller, keyed }: Readonly<{ caller: Caller; keyed: KeyedRequest | null }>,
    seatCaller: (admit: Admit) => Promise<Admission>,
  ): Promise<Admitted> {
    const { games, idempotency, deletedAccounts } = this.#needs;
    const key = idempotency.keyOf<KeptMemo>(keyed);
    const admit: Admit = (change, holder) => {
      const memo = memoOf(caller, change, holder);
      return { game: change.game, memo, also: key.receipt(memo) };
    };
    try {
      const { game, memo } = await seatCaller(admit);
      if (caller.kind === 'account')
        await deletedAccounts.leaveIfDeleted(game, caller.session.player.id);
      if (memo.isNew) await deletedAccounts.declineForDeleted(game);
      return this.#answer(game, caller, memo);
    } catch (error) {
      const kept = await key.recover(error);
      const game = await games.at(await games.get(kept.gameId), kept.version ?? 0);
      return this.#answer(game, caller, {
        ...memoOf(caller, unchanged(game), 0),
        isNew: true,
        ...kept,
      });
    }
  }

  #answer(game: Game, caller: Caller, { gameId, held, holder, isNew }: Memo): Admitted {
    const { catalog, tokens } = this.#needs;
    if (holder === null) return { isNew, game: gameViewFor(catalog, game, { caller, held }) };
    const bearer: GameCaller = { kind: 'game', gameId, holder };
    const onlooker = { caller: caller.kind === 'account' ? caller : bearer, held };
    // The view is new, so it takes the token without a copy.
    const view = Object.assign(gameViewFor(catalog, game, onlooker), {
      token: tokens.issue(bearer),
    });
    // A rematch keeps every seat for somebody, so there is nobody to invite.
    const invites = isNew && game.visibility === 'private' && game.rematchOf === null;
    return { isNew, game: invites ? { ...view, invitation: tokens.invitationTo(gameId) } : view };
  }
}
