/** A game of one's own cannot be served. The message is one sentence that names the cause. */
export class DefinitionError extends Error {
  override readonly name: string = 'DefinitionError';
}

/** A game of one's own has broken its contract in play. Trying again will not mend it. */
export class RulesFault extends Error {
  override readonly name: string = 'RulesFault';
}
