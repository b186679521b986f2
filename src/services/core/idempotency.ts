// A keyed request is simply attempted, with its receipt in the same commit. If the key was used
// before, the receipt's primary key fails that commit, and the first answer is given again.
// So a first request needs no look-up, and requests at the same moment need no lock.
import { hash } from 'node:crypto';
import { WriteConflictError } from '../../store/core/errors.js';
import { receiptStatement, type Receipt, type Receipts } from '../../store/core/receipts.js';
import type { Write } from '../../store/core/statement.js';
import { callerKey, type Caller } from './caller.js';
import { Problem, problem, type ProblemCode, type ProblemFacts } from './problem.js';

export type KeyedRequest = Readonly<{
  key: string;
  caller: Caller;
  /** The route, and the game in its path, if any. */
  route: string;
  gameId: string | null;
  body: unknown;
}>;

/** A request's `Idempotency-Key`. A `Memo` is whatever it takes to give the answer again. */
export interface IdempotencyKey<Memo> {
  /** What must commit with the request's own writes. */
  receipt(memo: Memo): Write;
  /** Gives the first request's memo. Throws `error` if there was none, and else that request's refusal. */
  recover(error: unknown): Promise<Memo>;
}

const NO_KEY = {
  receipt: (): Write => [],
  recover: (error: unknown) => Promise.reject<never>(error),
};

type ReceiptKey = Pick<Receipt, 'id' | 'bodyHash'>;

/** A receipt's `answer`. */
export type Kept<Memo> = Readonly<{ memo: Memo }> | Readonly<{ refusal: ProblemFacts }>;

// These depend on the moment, so a late retry could succeed where the first try was refused.
const KEPT_REFUSALS: ReadonlySet<ProblemCode> = new Set([
  'not-your-turn',
  'game-over',
  'game-not-started',
  'game-not-over',
  'no-open-seat',
  'stale-version',
  'illegal-move',
]);

const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

const digest = (text: string): string => hash('sha256', text, 'base64url').slice(0, 22);

// With the game's id first, receipts that are written together are stored together.
const receiptIdOf = ({ key, caller, route, gameId }: KeyedRequest): string =>
  (gameId ?? '') + digest(JSON.stringify([callerKey(caller), route, key]));

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

export class Idempotency {
  readonly #receipts: Receipts;
  readonly #now: () => number;

  constructor(receipts: Receipts, now: () => number) {
    this.#receipts = receipts;
    this.#now = now;
  }

  keyOf<Memo>(request: KeyedRequest | null): IdempotencyKey<Memo> {
    if (request === null) return NO_KEY;
    const id = receiptIdOf(request);
    const key = { id, bodyHash: digest(JSON.stringify(request.body, withSortedKeys)) };
    return {
      receipt: (memo) => [receiptStatement(this.#receiptOf(key, { memo }))],
      recover: (error) => this.#recover<Memo>(key, error),
    };
  }

  async wasUsed(request: KeyedRequest | null): Promise<boolean> {
    return request !== null && (await this.#receipts.find(receiptIdOf(request))) !== null;
  }

  /** Forgets some keys that are a day old, and tells whether there were any. */
  expireSome(): Promise<boolean> {
    return this.#receipts.deleteSomeBefore(this.#now() - KEPT_FOR_MS);
  }

  #receiptOf({ id, bodyHash }: ReceiptKey, kept: Kept<unknown>): Receipt {
    return { id, bodyHash, answer: JSON.stringify(kept), createdAt: this.#now() };
  }

  async #recover<Memo>(key: ReceiptKey, error: unknown): Promise<Memo> {
    const isKept = error instanceof Problem && KEPT_REFUSALS.has(error.facts.code);
    if (isKept && (await this.#isFirst(this.#receiptOf(key, { refusal: error.facts }))))
      throw error;

    const first = await this.#receipts.find(key.id);
    if (first === null) throw error;
    if (first.bodyHash !== key.bodyHash) {
      throw problem(
        'idempotency-mismatch',
        'This Idempotency-Key was first sent with another body. Use a new key for a new request.',
      );
    }
    const kept = JSON.parse(first.answer) as Kept<Memo>;
    if ('refusal' in kept) throw new Problem(kept.refusal);
    return kept.memo;
  }

  async #isFirst(receipt: Receipt): Promise<boolean> {
    try {
      await this.#receipts.save(receipt);
      return true;
    } catch (error) {
      if (error instanceof WriteConflictError) return false;
      throw error;
    }
  }
}
