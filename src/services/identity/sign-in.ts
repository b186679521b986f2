import { randomUUID } from 'node:crypto';
import { nameKey, type Player } from '../../domain/core/player.js';
import { isoTime } from '../../domain/core/view.js';
import type { Writer } from '../../store/core/database.js';
import { WriteConflictError } from '../../store/core/errors.js';
import type { Write } from '../../store/core/statement.js';
import {
  newAccountWrite,
  newSessionWrite,
  type Account,
  type AccountReads,
} from '../../store/identity/accounts.js';
import { KeyedQueue } from '../core/keyed-queue.js';
import { problem, type Problem } from '../core/problem.js';
import { RateLimiter, type RateLimits, type Refund } from '../core/rate-limiter.js';
import { banned } from '../core/sanctions.js';
import { hashPassword, isPassword } from './passwords.js';
import type { Sessions } from './sessions.js';

type Credentials = Readonly<{ name: string; password: string }>;

export type NewAccount = Credentials & Readonly<{ program?: boolean }>;

export type SignedIn = Readonly<{ token: string; player: Player; expiresAt: string }>;

/** Runs the commit of a new account, and may add to it or refuse it. */
type Gate = (commit: (also: Write) => Promise<SignedIn>) => Promise<SignedIn>;

const WINDOW_MS = 15 * 60_000;

const wrongCredentials = (): Problem =>
  problem('unauthenticated', 'The name or the password is wrong.');

export const accountNameTaken = (name: string): Problem =>
  problem(
    'name-taken',
    `An account has the name ${name} already, in some letter case. Choose another.`,
  );

/** What another feature adds to the commit that makes an account. */
type NewAccountEffect = (playerId: string, at: number) => Write;

type Needs = Readonly<{
  sessions: Sessions;
  accountReads: AccountReads;
  writer: Writer;
  rateLimits: RateLimits;
  newAccountEffects: readonly NewAccountEffect[];
  now: () => number;
}>;

/** Everything that works with a password, and so is slow on purpose and limited. */
export class SignIn {
  readonly #needs: Needs;
  readonly #failuresByName: RateLimiter;
  readonly #failuresByAddress: RateLimiter;
  readonly #hashesByAddress: RateLimiter;
  // One hash at a time for an address, so that one caller cannot take all the threads.
  readonly #hashing = new KeyedQueue({
    perKey: 100,
    total: 500,
    tasks: 'passwords being checked',
    key: 'from one address',
  });

  constructor(needs: Needs) {
    this.#needs = needs;
    const limiter = (max: number, what: string): RateLimiter =>
      new RateLimiter(
        { max, windowMs: WINDOW_MS, description: `${what} in 15 minutes` },
        needs.rateLimits,
      );
    this.#failuresByName = limiter(10, 'wrong passwords for one name');
    this.#failuresByAddress = limiter(100, 'wrong passwords from one address');
    this.#hashesByAddress = limiter(100, 'new accounts or passwords from one address');
  }

  async signUp(
    { name, password, program }: NewAccount,
    address: string,
    gate: Gate = (commit) => commit([]),
  ): Promise<SignedIn> {
    const player: Player = {
      id: randomUUID(),
      name,
      kind: 'account',
      program: program || undefined,
    };
    const account = { player, passwordHash: await this.hash(password, address) };
    const at = this.#needs.now();
    const effects = this.#needs.newAccountEffects.flatMap((effect) => effect(player.id, at));
    try {
      return await gate((also) =>
        this.#open(account, [...newAccountWrite(account, at), ...effects, ...also]),
      );
    } catch (error) {
      if (!(error instanceof WriteConflictError)) throw error;
      throw accountNameTaken(name);
    }
  }

  async signIn(credentials: Credentials, address: string): Promise<SignedIn> {
    const account = await this.check(credentials, address);
    if (account === null) throw wrongCredentials();
    // Only after the password, since the reason is for the account's owner alone.
    const ban = await this.#needs.accountReads.banOf(account.player.id);
    if (ban !== null)
      throw banned(`This account is banned${ban.reason === null ? '.' : `: ${ban.reason}`}`);
    return this.#open(account, []);
  }

  /** The account, if the password is its own. An unknown name counts, and costs, as a wrong password. */
  async check({ name, password }: Credentials, address: string): Promise<Account | null> {
    const refunds: Refund[] = [];
    let isWrong = false;
    try {
      // Counted before the check, or many guesses at once would all pass the limit.
      refunds.push(await this.#failuresByAddress.take(address));
      refunds.push(await this.#failuresByName.take(nameKey(name)));
      const account = await this.#needs.accountReads.named(name);
      isWrong = !(await this.#hashing.run(address, () =>
        isPassword(password, account?.passwordHash),
      ));
      return isWrong ? null : account;
    } finally {
      if (!isWrong) await Promise.all(refunds.map((refund) => refund()));
    }
  }

  async hash(password: string, address: string): Promise<string> {
    await this.#hashesByAddress.take(address);
    return this.#hashing.run(address, () => hashPassword(password));
  }

  async #open({ player, passwordHash }: Account, first: Write): Promise<SignedIn> {
    const { token, session } = this.#needs.sessions.draw(player);
    await this.#needs.writer.write([...first, ...newSessionWrite(session, passwordHash)]);
    // The password may have been changed while it was being checked.
    if (!(await this.#needs.sessions.isLive(session))) throw wrongCredentials();
    return { token, player, expiresAt: isoTime(session.expiresAt) };
  }
}
