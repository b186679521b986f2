import { hash, randomBytes } from 'node:crypto';
import { z } from 'zod';
import {
  CODE_LENGTH,
  codeFrom,
  isLive,
  plainCode,
  type SignUpCode,
} from '../../domain/club/sign-up-code.js';
import type { Session } from '../../domain/core/player.js';
import { isoTime } from '../../domain/core/view.js';
import {
  codeUsedWrite,
  endCodeWrite,
  newCodeWrite,
  type SignUpCodeReads,
} from '../../store/club/sign-up-codes.js';
import type { Writer } from '../../store/core/database.js';
import type { Write } from '../../store/core/statement.js';
import { GameIds } from '../core/game-ids.js';
import type { KeyedLock } from '../core/keyed-lock.js';
import { Cursors, type Page, type PageRequest } from '../core/paging.js';
import { excerpt, limitReached, problem, Problem } from '../core/problem.js';
import { logLineWrite } from '../moderation/log-line.js';

type InvitationOrder = Readonly<{ uses: number; days?: number }>;

export type InvitationView = Omit<SignUpCode, 'createdAt' | 'expiresAt'> &
  Readonly<{ createdAt: string; expiresAt: string | null }>;

const MAX_INVITATIONS = 1_000;
const DAY_MS = 24 * 60 * 60 * 1000;

// Every change reads before it writes, and all are rare, so one lock for all nodes serves.
const LOCK = 'invitations';

const CURSORS = new Cursors('invitations', z.uuid());

const hashOf = (code: string): string => hash('sha256', plainCode(code));

const viewOf = ({ createdAt, expiresAt, ...rest }: SignUpCode): InvitationView => ({
  ...rest,
  createdAt: isoTime(createdAt),
  expiresAt: expiresAt === null ? null : isoTime(expiresAt),
});

type Needs = Readonly<{
  signUpCodeReads: SignUpCodeReads;
  locks: KeyedLock;
  writer: Writer;
  now: () => number;
}>;

/** The codes that let somebody sign up while `SIGN_UPS` is `invite`. */
export class Invitations {
  readonly #needs: Needs;
  readonly #ids = new GameIds();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  create(
    admin: Session,
    { uses, days }: InvitationOrder,
  ): Promise<InvitationView & Readonly<{ code: string }>> {
    const { signUpCodeReads, locks, writer, now } = this.#needs;
    return locks.run(LOCK, async () => {
      const stored = await signUpCodeReads.all();
      const at = now();
      const expired = stored.filter((other) => !isLive(other, at));
      if (stored.length - expired.length >= MAX_INVITATIONS)
        throw limitReached(`${MAX_INVITATIONS} invitations that can be used. Delete one first`);

      const { id } = this.#ids.next(at);
      const expiresAt = days === undefined ? null : at + days * DAY_MS;
      const made = { id, uses, usesLeft: uses, createdAt: at, expiresAt };
      const code = codeFrom(randomBytes(CODE_LENGTH));
      const facts = { invitationId: id, uses };
      await writer.write([
        ...expired.flatMap(endCodeWrite),
        ...newCodeWrite(hashOf(code), made),
        ...logLineWrite({ adminId: admin.player.id, action: 'create-invitation', facts }, at),
      ]);
      return { ...viewOf(made), code };
    });
  }

  async list(page: PageRequest): Promise<Page<InvitationView>> {
    const before = CURSORS.read(page);
    const rest = (await this.#live()).filter(({ id }) => before === null || id < before);
    return CURSORS.page(rest.map(viewOf), page, ({ id }) => id);
  }

  delete(admin: Session, id: string): Promise<void> {
    const { locks, writer, now } = this.#needs;
    return locks.run(LOCK, async () => {
      const found = (await this.#live()).find((code) => code.id === id);
      if (found === undefined)
        throw problem('not-found', `There is no invitation with the id "${excerpt(id)}".`);
      const facts = { invitationId: id };
      await writer.write([
        ...endCodeWrite(found),
        ...logLineWrite({ adminId: admin.player.id, action: 'delete-invitation', facts }, now()),
      ]);
    });
  }

  /** Refuses a wrong, a used, a deleted and an expired code alike. */
  async require(code: string): Promise<SignUpCode> {
    const { signUpCodeReads, now } = this.#needs;
    const found = await signUpCodeReads.hashed(hashOf(code));
    if (found !== null && isLive(found, now())) return found;
    throw new Problem({
      code: 'forbidden',
      reason: 'bad-invitation',
      detail: 'This invitation is wrong, used up or expired. Check it, or ask for a new one.',
    });
  }

  /** `commit` stores the use with whatever it pays for, so a failure leaves the code as it was. */
  use<Result>(code: string, commit: (use: Write) => Promise<Result>): Promise<Result> {
    return this.#needs.locks.run(LOCK, async () => commit(codeUsedWrite(await this.require(code))));
  }

  async #live(): Promise<SignUpCode[]> {
    const { signUpCodeReads, now } = this.#needs;
    return (await signUpCodeReads.all()).filter((code) => isLive(code, now()));
  }
}
