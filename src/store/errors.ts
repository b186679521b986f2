/** The database cannot be opened. The message is one line for the operator. */
export class StoreOpenError extends Error {}

/** A write clashed with what is stored, and was left out of its commit. */
export class WriteConflictError extends Error {}

/** The database failed, as on a full disk. Trying again later may work. */
export class StoreUnavailableError extends Error {}
