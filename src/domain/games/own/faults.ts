/** A game of one's own cannot be served. The message is one sentence that names the cause. */
export class DefinitionError extends Error {
  override readonly name: string = 'DefinitionError';

  /** `game` is its type, or its place in the list where it has no type. */
  constructor(game: string | number, cause: string, options?: ErrorOptions) {
    const name = typeof game === 'string' ? `The game "${game}"` : `games[${game}]`;
    super(`${name} cannot be served: ${cause}.`, options);
  }
}
