import type { Entrant } from '../../client/index.js';

const NEWS: Readonly<Record<Entrant['status'], string>> = {
  entered: 'has entered',
  invited: 'is invited',
  withdrawn: 'has withdrawn',
};

const keyOf = ({ number, player }: Entrant): string => `${number} ${player.id}`;

/** Invited accounts count once they have joined. */
export const countEntered = (entrants: readonly Entrant[]): number =>
  entrants.filter(({ status }) => status === 'entered').length;

/** A line for each change between two lists, with the number who have entered by then. */
export function entryNews(before: readonly Entrant[], after: readonly Entrant[]): string[] {
  const statusBefore = new Map(before.map((entrant) => [keyOf(entrant), entrant.status]));
  const keysAfter = new Set(after.map(keyOf));
  // An entry that is withdrawn before the start leaves the list.
  const gone = before
    .filter((entrant) => !keysAfter.has(keyOf(entrant)))
    .map((entrant): Entrant => ({ ...entrant, status: 'withdrawn' }));
  let count = countEntered(before);
  return [...gone, ...after].flatMap((entrant) => {
    const { player, status } = entrant;
    const was = statusBefore.get(keyOf(entrant));
    if (was === status) return [];
    count += Number(status === 'entered') - Number(was === 'entered');
    return `${player.name} ${NEWS[status]}${status === 'invited' ? '' : ` (${count})`}.`;
  });
}
