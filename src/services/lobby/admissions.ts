// The answer to any request that seats its caller: the game, and the token for those seats.
import type { Change, Game } from '../../domain/core/game.js';
import { seatsWhere, type Seat } from '../../domain/core/rules.js';
import type { GameView } from '../../domain/core/view.js';
import type { Write } from '../../store/core/statement.js';
import { gameViewFor, seatsHeld, type Caller } from '../core/caller.js';
import type { Context } from '../context.js';
import { leaveIfDeleted } from './deleted-accounts.js';
import type { KeyedRequest } from '../core/idempotency.js';

export type Admitted = Readonly<{ isNew: boolean; game: GameView & Readonly<{ token?: string }> }>;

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

export function admit(
  context: Context,
  { caller, keyed }: Readonly<{ caller: Caller; keyed: KeyedRequest | null }>,
  seatCaller: (admit: Admit) => Promise<Admission>,
): Promise<Admitted> {
  const { catalog, games, idempotency, tokens } = context;

  function answer(game: Game, { gameId, held, holder, isNew }: Memo): Admitted {
    const token = holder === null ? undefined : tokens.issue({ kind: 'game', gameId, holder });
    return { isNew, game: { ...gameViewFor(catalog, game, held), token } };
  }

  function memoOf({ game, entries }: Change, holder: number | null): Memo {
    const byToken =
      holder === null ? [] : seatsHeld(game, { kind: 'game', gameId: game.id, holder });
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

  return idempotency.once<Pick<Memo, 'gameId'> & Partial<Memo>, Admitted>(keyed, {
    async attempt(receiptFor) {
      const { game, memo } = await seatCaller((change, holder) => {
        const kept = memoOf(change, holder);
        return { game: change.game, memo: kept, also: receiptFor(kept) };
      });
      if (caller.kind === 'account')
        await leaveIfDeleted(context, game.id, caller.session.player.id);
      return answer(game, memo);
    },
    // The receipt of a create may hold no more than the game's id.
    async replay(kept) {
      const game = await games.at(await games.get(kept.gameId), kept.version ?? 0);
      return answer(game, { ...memoOf({ game, entries: [] }, 0), isNew: true, ...kept });
    },
  });
}
