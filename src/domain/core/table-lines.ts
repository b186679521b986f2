// Words for the entries that mean the same in every game type, and that no game's notation knows.
import { namesOf, type Entry, type EntryKind, type Game } from './game.js';

const TAKEBACK_DEEDS: Readonly<Partial<Record<EntryKind, string>>> = {
  'takeback-asked': 'asks to take back a move',
  'takeback-declined': 'declines the takeback',
  takeback: 'takes back a move',
};

export function tableLinesOf(
  game: Game,
  { number, kind, seat }: Pick<Entry, 'number' | 'kind' | 'seat'>,
): string[] {
  if (seat === null) return [];
  const { version, position, rematchOf } = game;
  const said = (deed: string): string[] => [`${namesOf(game)[seat]} ${deed}`];
  const ending = number === version && position.status === 'abandoned' && position.outcome?.reason;
  if (ending === 'called-off') return said('calls the game off');
  if (ending === 'declined')
    return rematchOf === null ? said('declines the challenge') : ['The rematch is declined'];
  const deed = TAKEBACK_DEEDS[kind];
  return deed === undefined ? [] : said(deed);
}
