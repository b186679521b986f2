// How chips pass between accounts' wallets and tables.
import { chipsText } from '../games/cards/chips.js';
import { isOver, type Game } from '../core/game.js';
import { refuse, type Refusal, type Rules, type Seat } from '../core/rules.js';

export const OPENING_CHIPS = 10_000;
export const TOP_UP_CHIPS = 1_000;

export const LEDGER_KINDS = ['opening', 'buy-in', 'cash-out', 'top-up'] as const;
export type LedgerKind = (typeof LEDGER_KINDS)[number];

/** A change to a wallet. Chips that leave it are negative. */
export type Transfer = Readonly<{
  playerId: string;
  kind: LedgerKind;
  amount: number;
  gameId: string | null;
  at: number;
}>;

/** A wallet is its ledger: the last line's balance. */
export type LedgerLine = Transfer & Readonly<{ number: number; balance: number }>;

const accountAt = (game: Game | null, seat: Seat): string | null =>
  game?.players[seat]?.kind === 'account' ? game.players[seat].id : null;

const holdsChips = (rules: Rules, game: Game, seat: Seat): boolean =>
  accountAt(game, seat) !== null && !isOver(game) && !rules.hasLeft(game.position.state, seat);

/** The first hand is dealt at creation, but nothing is at stake until every seat is taken. */
const hasStarted = ({ players }: Game): boolean => !players.includes(null);

/** What a change from `before`, which is null at creation, to `game` does to wallets. */
export function transfersOf(rules: Rules, before: Game | null, game: Game): Transfer[] {
  const { stakes } = rules;
  if (!game.wallet || stakes === undefined) return [];
  const buyIn = stakes.buyIn(game.options);
  return game.players.flatMap((_player, seat) => {
    const playerId = accountAt(game, seat) ?? accountAt(before, seat);
    if (playerId === null) return [];
    const common = { playerId, gameId: game.id, at: game.updatedAt };
    const hasArrived = accountAt(before, seat) === null;
    const heldChips = hasArrived || (before !== null && holdsChips(rules, before, seat));
    const transfers: Transfer[] = hasArrived ? [{ ...common, kind: 'buy-in', amount: -buyIn }] : [];
    if (heldChips && !holdsChips(rules, game, seat)) {
      const amount = hasStarted(game) ? stakes.stack(game.position.state, seat) : buyIn;
      transfers.push({ ...common, kind: 'cash-out', amount });
    }
    return transfers;
  });
}

/** A wallet's chips that are at this table, those in the unfinished hand included. */
export function chipsAtTable(rules: Rules, game: Game, playerId: string): number {
  const { stakes } = rules;
  const seat = game.players.findIndex((player) => player?.id === playerId);
  if (!game.wallet || stakes === undefined || !holdsChips(rules, game, seat)) return 0;
  if (!hasStarted(game)) return stakes.buyIn(game.options);
  return stakes.stack(game.position.state, seat) + stakes.staked(game.position.state, seat);
}

export function nextLine(last: LedgerLine | null, transfer: Transfer): LedgerLine | Refusal {
  const chips = last?.balance ?? 0;
  const balance = chips + transfer.amount;
  if (balance >= 0) return { ...transfer, number: (last?.number ?? 0) + 1, balance };
  return refuse(
    'insufficient-chips',
    `Your wallet has ${chipsText(chips)} chips; you cannot buy in for ${chipsText(-transfer.amount)}.`,
  );
}

/** What brings an account back to `TOP_UP_CHIPS`. */
export function topUpAmount(
  inWallet: number,
  atTables: number,
): Readonly<{ amount: number }> | Refusal {
  const total = inWallet + atTables;
  if (total < TOP_UP_CHIPS) return { amount: TOP_UP_CHIPS - total };
  const where = atTables > 0 ? `, ${chipsText(atTables)} of them at tables` : '';
  return refuse(
    'enough-chips',
    `You have ${chipsText(total)} chips${where}. A top-up is for those with fewer than ${chipsText(TOP_UP_CHIPS)}.`,
  );
}
