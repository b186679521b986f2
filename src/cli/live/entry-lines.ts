import type { Game, Update } from '../../client/index.js';
import { rulesOf } from '../../domain/games/built-in.js';
import type { ConsoleGame } from '../games/console-game.js';

export const namesAt = ({ players }: Game): string[] =>
  players.map(({ seat, name }) => name ?? `Seat ${seat}`);

/** What an entry means for the table, whatever the game type. */
function tableLines({ entry: { kind, seat, lines }, game }: Update, before: Game): string[] {
  if (seat === null) {
    if (kind === 'timeout') return ['Nobody joined in time'];
    if (kind !== 'quit') return [];
    // An organiser or an admin has ended the game, and the server's last line says so.
    const isImposed = game.status === 'abandoned' && game.outcome?.reason !== 'quit';
    return isImposed ? lines.slice(-1) : ['The host has left'];
  }
  // A takeback, a call-off and a refusal to play have no events, and the server words them.
  if (kind.startsWith('takeback') || game.status === 'abandoned') return lines;
  if (kind === 'join') return [`${namesAt(game)[seat]} joins`];
  if (kind === 'timeout') return [`${namesAt(game)[seat]} ran out of time`];
  return kind === 'quit' && before.status === 'waiting' ? [`${namesAt(before)[seat]} leaves`] : [];
}

export function entryLines(consoleGame: ConsoleGame, update: Update, before: Game): string[] {
  const { entry, game } = update;
  const names = namesAt(game);
  if (consoleGame.entryLines) {
    const told = tableLines(update, before);
    const rest = consoleGame.entryLines(entry, names).filter((line) => !told.includes(line));
    return [...told, ...rest];
  }
  const rules = rulesOf(game.type);
  const eventLines = entry.events.flatMap((event, index) => [
    ...(consoleGame.announce?.(event, names) ?? []),
    ...rules.describe(event, names, game.outcome !== null && index === entry.events.length - 1),
  ]);
  return [...tableLines(update, before), ...eventLines];
}
