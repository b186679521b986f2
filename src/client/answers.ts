import { askedPauseMs } from './back-off.js';
import type { Problem } from './types.js';

/** A refusal. Programs test `code` and `reason`; `message` is for people. */
export class ParlourError extends Error {
  override readonly name = 'ParlourError';
  readonly status: number;
  readonly code: string;
  readonly reason: string | undefined;
  readonly errors: NonNullable<Problem['errors']>;
  /** What `Retry-After` asked for, up to a minute, else 0. */
  readonly retryAfterMs: number;

  constructor(
    { status, code, detail, reason, errors = [] }: Omit<Problem, 'type' | 'title'>,
    retryAfterMs = 0,
  ) {
    super(detail);
    this.status = status;
    this.code = code;
    this.reason = reason;
    this.errors = errors;
    this.retryAfterMs = retryAfterMs;
  }
}

export type Answer<Data> = Readonly<{ data?: Data; error?: unknown; response: Response }>;

type Page<Item> = Readonly<{ items: readonly Item[]; nextCursor: string | null }>;

const isProblem = (body: unknown): body is Problem =>
  typeof body === 'object' && body !== null && 'code' in body && 'detail' in body;

/** `body` is whatever came back: a proxy's error page is not a problem document. */
export function errorOf(response: Response, body: unknown): ParlourError {
  const { status } = response;
  if (isProblem(body)) return new ParlourError(body, askedPauseMs(response));
  return new ParlourError(
    {
      status,
      code: 'unexpected-answer',
      detail: `The answer (${status}) is not Parlour's.`,
    },
    askedPauseMs(response),
  );
}

export async function dataOf<Data>(pending: Promise<Answer<Data>>): Promise<Data> {
  const { data, error, response } = await pending;
  if (!response.ok) throw errorOf(response, error);
  return data as Data;
}

/** Every item of a list. Each page is fetched when the one before is used up. */
export async function* itemsOf<Item>(
  fetchPage: (cursor: string | undefined) => Promise<Page<Item>>,
  start?: string,
): AsyncGenerator<Item, void> {
  let cursor = start;
  do {
    const page = await fetchPage(cursor);
    yield* page.items;
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
}
