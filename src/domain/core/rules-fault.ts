/** A game of one's own has broken its contract in play. Trying again will not mend it. */
export class RulesFault extends Error {
  override readonly name: string = 'RulesFault';
  readonly type: string;
  readonly breach: string;

  constructor(type: string, breach: string, options?: ErrorOptions) {
    super(`In the game "${type}", ${breach}.`, options);
    this.type = type;
    this.breach = breach;
  }
}

/** What was thrown, to stand within a sentence. */
export const thrownText = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/\.?(\n.*)?$/s, '');

/** For a state that `member` has just given: a fault in the other members is then likely its own. */
export function blamedOn<Result>(member: string, use: () => Result): Result {
  try {
    return use();
  } catch (cause) {
    if (!(cause instanceof RulesFault)) throw cause;
    const breach = `${member} must give a bare state that the rules take, but with its answer ${cause.breach}`;
    throw new RulesFault(cause.type, breach, { cause });
  }
}
