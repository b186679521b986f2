import { playerInWords } from '../domain/dice/notation.js';
import { guest, nameSchema } from '../domain/player.js';
import { seatingObjection } from '../domain/seating.js';
import type { Terminal } from './terminal.js';

/** Asks until each seat has a name that the server will take. Null if input ends first. */
export async function askNames(terminal: Terminal, count: number): Promise<string[] | null> {
  const names: string[] = [];
  while (names.length < count) {
    const answer = await terminal.ask(`Please enter ${playerInWords(names.length)} name:`);
    if (answer === null) return null;
    const { success, data: name, error } = nameSchema.safeParse(answer);
    const objection = success
      ? seatingObjection(guest(name), names.map(guest))
      : error.issues[0]?.message;
    if (objection) terminal.say(objection);
    else if (success) names.push(name);
  }
  return names;
}
