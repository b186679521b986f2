/** A game of one's own cannot be served. The message is one sentence that names the cause. */
export class DefinitionError extends Error {
  override readonly name: string = 'DefinitionError';

  /** `game` is its type, or its place in the list where it has no type. */
  constructor(game: string | number, cause: string, options?: ErrorOptions) {
    const name = typeof game === 'string' ? `The game "${game}"` : `games[${game}]`;
    super(`${name} cannot be served: ${cause}.`, options);
  }
}

/** A game of one's own has broken its contract in play. Trying again will not mend it. */
export class RulesFault extends Error {
  override readonly name: string = 'RulesFault';
  readonly breach: string;

  constructor(type: string, breach: string, options?: ErrorOptions) {
    super(`In the game "${type}", ${breach}.`, options);
    this.breach = breach;
  }
}

/** What was thrown, to stand within a sentence. */
export const thrownText = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/\.?(\n.*)?$/s, '');
