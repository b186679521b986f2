/** A command cannot do what was asked. The message is one line for its user. */
export class CommandError extends Error {}
