// Seats that a create keeps for accounts by name.
import type { Game, Participant } from '../../domain/core/game.js';
import type { BlockReads } from '../../store/blocks/blocks.js';
import type { Write } from '../../store/core/statement.js';
import type { AccountReads } from '../../store/identity/accounts.js';
import { newInvitationWrite, type InvitationReads } from '../../store/lobby/invitations.js';
import { requireWelcome } from '../blocks/welcome.js';
import { accountIdOf, type Caller } from '../core/caller.js';
import type { KeyedLock } from '../core/keyed-lock.js';
import { invalidField, limitReached } from '../core/problem.js';
import { RateLimiter, type RateLimits } from '../core/rate-limiter.js';
import type { GameTokens } from '../identity/tokens.js';
import type { SeatOrder } from './participants.js';

type Invited = readonly (Participant | null)[];

type Challenge = Readonly<{ invited: Invited; caller: Caller; address: string }>;

/** Gives what must commit with the new game. */
type Invite = (game: Game) => Write;

const MAX_OPEN = { inAll: 200, toOneAccount: 10 };

// By address, since a flood could come from new accounts, or cancel each challenge at once.
const RATE = {
  max: 30,
  windowMs: 10 * 60_000,
  description: 'challenges in ten minutes from one address to one account',
};

function requireRoom(open: readonly string[], playerIds: readonly string[]): void {
  const advice = 'Wait for an answer, or quit one of those games';
  if (open.length + playerIds.length > MAX_OPEN.inAll)
    throw limitReached(`${MAX_OPEN.inAll} open challenges. ${advice}`);
  for (const playerId of playerIds) {
    if (open.filter((id) => id === playerId).length >= MAX_OPEN.toOneAccount)
      throw limitReached(`${MAX_OPEN.toOneAccount} open challenges to one account. ${advice}`);
  }
}

type Needs = Readonly<{
  accountReads: AccountReads;
  blockReads: BlockReads;
  invitationReads: InvitationReads;
  tokens: GameTokens;
  locks: KeyedLock;
  rateLimits: RateLimits;
}>;

export class Challenges {
  readonly #needs: Needs;
  readonly #limiter: RateLimiter;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#limiter = new RateLimiter(RATE, needs.rateLimits);
  }

  /** By seat: the account that the order names, if it names one. */
  async invitedBy(caller: Caller, orders: readonly SeatOrder[]): Promise<Invited> {
    const invited: (Participant | null)[] = [];
    for (const [seat, order] of orders.entries()) {
      const isChallenge = typeof order !== 'string' && 'account' in order;
      invited.push(isChallenge ? await this.#invitee(caller, order.account, seat) : null);
    }
    return invited;
  }

  /** Runs `create`, which stores the game, if the caller has room for its challenges. */
  admit<Result>(
    { invited, caller, address }: Challenge,
    create: (invite: Invite) => Promise<Result>,
  ): Promise<Result> {
    const playerIds = invited.flatMap((invitee) => invitee?.id ?? []);
    if (playerIds.length === 0) return create(() => []);
    const { invitationReads, locks, tokens } = this.#needs;
    const challenger = accountIdOf(caller) ?? tokens.shareKeyOf(address);
    // One create at a time for a challenger, or many at once would all pass the limit.
    return locks.run(`challenges ${challenger}`, async () => {
      requireRoom(await invitationReads.challengedBy(challenger), playerIds);
      await this.count(caller, address, playerIds);
      return create((game) => newInvitationWrite(game, challenger));
    });
  }

  /** Counts one challenge from the address to each of these accounts, and refuses past the rate or a block. */
  async count(caller: Caller, address: string, playerIds: readonly string[]): Promise<void> {
    await requireWelcome(this.#needs.blockReads, caller, playerIds);
    const shareKey = this.#needs.tokens.shareKeyOf(address);
    for (const playerId of playerIds) await this.#limiter.take(`${shareKey} ${playerId}`);
  }

  async #invitee(caller: Caller, name: string, seat: number): Promise<Participant> {
    const path = `players.${seat}.account`;
    const account = await this.#needs.accountReads.named(name);
    if (account === null) throw invalidField(path, `No account is called "${name}".`);
    if (account.player.id === accountIdOf(caller))
      throw invalidField(path, 'You cannot challenge yourself.');
    return { ...account.player, ownerId: null };
  }
}
