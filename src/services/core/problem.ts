import type { z } from 'zod';
import type { Refusal } from '../../domain/core/rules.js';

export type ProblemCode =
  | 'invalid-request'
  | 'unauthenticated'
  | 'forbidden'
  | 'not-found'
  | 'method-not-allowed'
  | 'not-your-turn'
  | 'game-over'
  | 'game-not-started'
  | 'game-not-over'
  | 'no-open-seat'
  | 'name-taken'
  | 'stale-version'
  | 'limit-reached'
  | 'already-entered'
  | 'tournament-started'
  | 'tournament-not-started'
  | 'tournament-over'
  | 'too-few-entrants'
  | 'too-many-rounds'
  | 'already-decided'
  | 'cursor-expired'
  | 'too-slow'
  | 'precondition-failed'
  | 'too-large'
  | 'unsupported-encoding'
  | 'range-not-satisfiable'
  | 'illegal-move'
  | 'idempotency-mismatch'
  | 'rate-limited'
  | 'unavailable'
  | 'internal-error';

export type FieldError = Readonly<{ path: string; message: string }>;

export type ProblemFacts = Readonly<{
  code: ProblemCode;
  detail: string;
  reason?: string;
  errors?: readonly FieldError[];
}>;

/** A refusal that the caller is told about. Anything else that is thrown is a fault of ours. */
export class Problem extends Error {
  readonly facts: ProblemFacts;
  /** For `rate-limited` and `unavailable`. */
  readonly retryAfterSeconds: number;

  constructor(facts: ProblemFacts, options: ErrorOptions & { retryAfterSeconds?: number } = {}) {
    super(facts.detail, options);
    this.facts = facts;
    this.retryAfterSeconds = options.retryAfterSeconds ?? 1;
  }
}

export const problem = (code: ProblemCode, detail: string): Problem =>
  new Problem({ code, detail });

/** For a limit on work under way, which is soon done. */
export const pastLimit = (limit: string): Problem =>
  problem('unavailable', `The limit is ${limit}. Try again shortly.`);

/** For a limit on what an account keeps, which no wait lifts. */
export const limitReached = (limit: string): Problem =>
  problem('limit-reached', `The limit is ${limit}.`);

export const stopping = (): Problem =>
  problem('unavailable', 'The server is stopping. Try again shortly.');

export const erasedMeanwhile = (): Problem =>
  problem('unavailable', 'A user was erased while this was under way. Send it again.');

export const rateLimited = (limit: string, retryAfterSeconds: number): Problem =>
  new Problem(
    { code: 'rate-limited', detail: `The limit is ${limit}. Try again in ${retryAfterSeconds} s.` },
    { retryAfterSeconds },
  );

export const refusalProblem = ({ refused, reason, detail }: Refusal): Problem =>
  new Problem({ code: refused, detail, reason });

const MAX_ERRORS = 20;
const MAX_QUOTE_LENGTH = 60;

/** A caller's own text for an error message, which must stay short whatever was sent. */
export const excerpt = (text: string): string =>
  text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH).toWellFormed()}…` : text;

function invalidRequest(all: readonly FieldError[]): Problem {
  const distinct = new Map(all.map((error) => [`${error.path} ${error.message}`, error]));
  const errors = [...distinct.values()].slice(0, MAX_ERRORS);
  const detail = errors
    .map(({ path, message }) => (path === '' ? message : `${path}: ${message}`))
    .map((sentence) => (sentence.endsWith('.') ? sentence : `${sentence}.`))
    .join(' ');
  return new Problem({ code: 'invalid-request', detail, errors });
}

export const invalidField = (path: string, message: string): Problem =>
  invalidRequest([{ path, message }]);

type Issue = z.core.$ZodIssue;

const SHAPES: Readonly<Record<string, string>> = {
  object: 'a JSON object, in curly braces',
  array: 'a list, in square brackets',
  string: 'text, in double quotes',
  boolean: 'true or false',
};

/** Messages for the faults that a schema has none of its own for. */
export const plainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_value') {
    return `Expected ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}.`;
  }
  if (issue.code !== 'invalid_type') return undefined;
  if (issue.input === undefined) return 'This field is required.';
  return `Expected ${SHAPES[issue.expected] ?? 'a number'}.`;
};

const isWrongShape = (issue: Issue): boolean =>
  issue.code === 'invalid_type' && issue.path.length === 0;

/** The type that `issue`'s field takes, if it was sent that very type in quotes. */
function quotedType(issue: Issue): string | undefined {
  if (issue.code === 'invalid_union') {
    const ownIssues = issue.errors.flat().filter(({ path }) => path.length === 0);
    return ownIssues.map(quotedType).find((type) => type !== undefined);
  }
  const { input } = issue;
  if (typeof input !== 'string') return undefined;
  const takes = (type: string): boolean =>
    (issue.code === 'invalid_type' && issue.expected === type) ||
    (issue.code === 'invalid_value' && issue.values.some((value) => typeof value === type));
  if (takes('number') && /^[-+]?\d[\d.,]*$/.test(input.trim())) return 'a number';
  return takes('boolean') && /^(?:true|false)$/i.test(input.trim()) ? SHAPES.boolean : undefined;
}

function fieldErrors(issues: readonly Issue[], prefix: readonly PropertyKey[]): FieldError[] {
  return issues.flatMap((issue) => {
    const path = [...prefix, ...issue.path];
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => ({
        path: [...path, excerpt(key)].join('.'),
        message: 'Unknown field. Check its spelling, or leave it out.',
      }));
    }
    const quoted = quotedType(issue);
    if (quoted !== undefined) {
      return [{ path: path.join('.'), message: `Expected ${quoted}, written without quotes.` }];
    }
    if (issue.code === 'invalid_union') {
      // The alternative that the caller came closest to has the useful message.
      const [closest] = issue.errors
        .filter((branch) => !branch.some(isWrongShape))
        .toSorted((one, other) => one.length - other.length);
      if (closest !== undefined) return fieldErrors(closest, path);
    }
    return [{ path: path.join('.'), message: issue.message }];
  });
}

/** Names the quotes round a number only if `error` comes from a parse with `reportInput`. */
export const schemaProblem = (error: z.ZodError, prefix: readonly string[] = []): Problem =>
  invalidRequest(fieldErrors(error.issues, prefix));

export const noSuchGame = (id: string): Problem =>
  problem('not-found', `There is no game with the id "${excerpt(id)}".`);

export const noSuchPlayer = (id: string): Problem =>
  problem('not-found', `There is no player with the id "${excerpt(id)}".`);

export const isNotFound = (error: unknown): boolean =>
  error instanceof Problem && error.facts.code === 'not-found';

/** Null where the game or tournament that `work` is about has been removed. */
export const unlessGone = <Result>(work: Promise<Result>): Promise<Result | null> =>
  work.catch((error: unknown) => {
    if (isNotFound(error)) return null;
    throw error;
  });
