import { playerInWords } from '../domain/games/dice/notation.js';
import { guest, nameSchema } from '../domain/core/player.js';
import { seatingError } from '../domain/core/game-settings.js';
import type { Terminal } from './terminal.js';

export const NAME_QUESTION = 'Please enter your name:';

/** Asks until the name is one that the server will take. Null if input ends first. */
export async function askName(
  terminal: Terminal,
  question: string,
  taken: readonly string[],
): Promise<string | null> {
  for (;;) {
    const answer = await terminal.ask(question);
    if (answer === null) return null;
    const { success, data: name, error } = nameSchema.safeParse(answer);
    const seatError = success
      ? seatingError(guest(name), taken.map(guest), { rated: false, wallet: false })
      : error.issues[0]?.message;
    if (seatError) terminal.say(seatError);
    else if (success) return name;
  }
}

/** `count` names, starting with those already given. Null if input ends first. */
export async function askNames(
  terminal: Terminal,
  count: number,
  given: readonly string[] = [],
): Promise<string[] | null> {
  const names = [...given];
  while (names.length < count) {
    const question =
      count === 1 ? NAME_QUESTION : `Please enter ${playerInWords(names.length)} name:`;
    const name = await askName(terminal, question, names);
    if (name === null) return null;
    names.push(name);
  }
  return names;
}
