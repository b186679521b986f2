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
