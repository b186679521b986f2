// Words for the entries that mean the same in every game type, and that no game's notation knows.
import { namesOf, type Entry, type EntryKind, type Game } from './game.js';

const TAKEBACK_DEEDS: Readonly<Partial<Record<EntryKind, string>>> = {
  'takeback-asked': 'asks to take back a move',
  'takeback-declined': 'declines the takeback',
  takeback: 'takes back a move',
};

/** By the outcome's reason. Only in a tournament does `quit` name a seat. */
const ABANDONING_DEEDS: Readonly<Record<string, string>> = {
  'called-off': 'calls the game off',
  declined: 'declines the challenge',
  'no-show': 'does not show up',
  forfeit: 'forfeits the game',
  quit: 'forfeits the game',
};

export function tableLinesOf(
  game: Game,
  { number, kind, seat }: Pick<Entry, 'number' | 'kind' | 'seat'>,
): string[] {
  const { version, position, rematchOf } = game;
  const isAbandoning = number === version && position.status === 'abandoned';
  const reason = isAbandoning ? (position.outcome?.reason ?? '') : '';
  if (reason === 'decided') return ['The organiser decides the game'];
  if (reason === 'cancelled') return ['The tournament is stopped'];
  if (reason === 'moderated') return ['An admin ends the game'];
  if (reason === 'removed') return ['An admin removes the game'];
  if (seat === null) return [];
  if (reason === 'declined' && rematchOf !== null) return ['The rematch is declined'];
  const deed = ABANDONING_DEEDS[reason] ?? TAKEBACK_DEEDS[kind];
  return deed === undefined ? [] : [`${namesOf(game)[seat]} ${deed}`];
}
