/** The database cannot be opened. The message is one line for the operator. */
export class StoreOpenError extends Error {}

/** A write clashed with what is stored, and was left out of its commit. */
export class WriteConflictError extends Error {}

/** A write was for a back end's user who has been erased, and was left out of its commit. */
export class ErasedUserError extends Error {}

/** A write built on a row that is gone, such as a removed game's, and was left out of its commit. */
export class MissingRowError extends Error {}

/** The database failed, as on a full disk. Trying again later may work. */
export class StoreUnavailableError extends Error {}

export const storeClosed = (): Error => new StoreUnavailableError('The store is closed.');

/** Why a write is not stored. A `bug` is SQL of ours that could never succeed. */
export type Failure = Readonly<{
  kind: 'conflict' | 'erased' | 'missing' | 'unavailable' | 'bug';
  message: string;
}>;

export function errorOf({ kind, message }: Failure): Error {
  if (kind === 'conflict') return new WriteConflictError(message);
  if (kind === 'erased') return new ErasedUserError(message);
  if (kind === 'missing') return new MissingRowError(message);
  return kind === 'unavailable' ? new StoreUnavailableError(message) : new Error(message);
}

const READ_FAILURES = new Set([
  'DriverAdapterError',
  'PrismaClientKnownRequestError',
  'SqliteError',
]);

/** Whether the database is what failed, in a write or a read, so that a retry may succeed. */
export const isStoreFailure = (error: unknown): boolean =>
  error instanceof StoreUnavailableError ||
  error instanceof WriteConflictError ||
  (error instanceof Error && READ_FAILURES.has(error.name));
