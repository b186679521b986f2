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

/** Makes the receipt to commit, from whatever `replay` needs to give the answer again. */
type ReceiptMaker<Memo> = (memo: Memo) => Write;

type Operation<Memo, Answer> = Readonly<{
  attempt(receiptFor: ReceiptMaker<Memo>): Promise<Answer>;
  replay(memo: Memo): Promise<Answer>;
}>;

type Kept<Memo> = Readonly<{ memo: Memo }> | Readonly<{ refusal: ProblemFacts }>;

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

  once<Memo, Answer>(
    request: KeyedRequest | null,
    operation: Operation<Memo, Answer>,
  ): Promise<Answer> {
    return request === null ? operation.attempt(() => []) : this.#keyed(request, operation);
  }

  async wasUsed(request: KeyedRequest | null): Promise<boolean> {
    return request !== null && (await this.#receipts.find(receiptIdOf(request))) !== null;
  }

  /** Forgets some keys that are a day old, and tells whether there were any. */
  expireSome(): Promise<boolean> {
    return this.#receipts.deleteSomeBefore(this.#now() - KEPT_FOR_MS);
  }

  async #keyed<Memo, Answer>(
    request: KeyedRequest,
    operation: Operation<Memo, Answer>,
  ): Promise<Answer> {
    const id = receiptIdOf(request);
    const bodyHash = digest(JSON.stringify(request.body, withSortedKeys));
    const receiptOf = (kept: Kept<Memo>): Receipt => ({
      id,
      bodyHash,
      answer: JSON.stringify(kept),
      createdAt: this.#now(),
    });

    try {
      return await operation.attempt((memo) => [receiptStatement(receiptOf({ memo }))]);
    } catch (error) {
      const isKept = error instanceof Problem && KEPT_REFUSALS.has(error.facts.code);
      if (isKept && (await this.#isFirst(receiptOf({ refusal: error.facts })))) throw error;

      const first = await this.#receipts.find(id);
      if (first === null) throw error;
      if (first.bodyHash !== bodyHash) {
        throw problem(
          'idempotency-mismatch',
          'This Idempotency-Key was first sent with another body. Use a new key for a new request.',
        );
      }
      const kept = JSON.parse(first.answer) as Kept<Memo>;
      if ('refusal' in kept) throw new Problem(kept.refusal);
      return operation.replay(kept.memo);
    }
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
