import type { GameLog } from './file-writer.js';
import { namesOf, type Departure, type Game } from './game.js';
import { outcomeMessage } from './outcome.js';
import type { Cell, Rules, Seat, Viewer } from './rules.js';
import { withoutTakenBack } from './taken-back.js';
import { tableLinesOf } from './table-lines.js';
import { isoTime, type EntryView } from './view.js';

/** A game in words, ending with its result if it has one. */
export function transcriptOf(rules: Rules, game: Game, entries: readonly EntryView[]): string[] {
  const names = namesOf(game);
  const { status, outcome } = game.position;
  const last = status === 'finished' && entries.findLast(({ events }) => events.length > 0);
  const lines = entries.flatMap((entry) => [
    ...entry.events.flatMap((event, index) =>
      rules.describe(event, names, entry === last && index === entry.events.length - 1),
    ),
    ...tableLinesOf(game, entry),
  ]);
  return outcome === null && lines.length > 0 ? lines : [...lines, outcomeMessage(outcome, names)];
}

/** A game as a header and a row for each entry after its creation. */
export function tableOf(
  rules: Rules,
  game: Game,
  entries: readonly EntryView[],
  departures: readonly Departure[],
): Cell[][] {
  const names = namesOf(game);
  const nameAt = (seat: Seat, number: number): string | null =>
    departures.find(
      (gone) => gone.seat === seat && gone.joinedAt <= number && number <= gone.leftAt,
    )?.name ??
    names[seat] ??
    null;
  const rows = entries
    .filter(({ kind }) => kind !== 'create')
    .map(({ number, kind, seat, events, at }) => [
      number,
      kind,
      seat,
      seat === null ? null : nameAt(seat, number),
      ...rules.csv.cells(events),
      at,
    ]);
  return [['number', 'kind', 'seat', 'player', ...rules.csv.columns, 'at'], ...rows];
}

export const gameLogOf = (
  rules: Rules,
  game: Game,
  entries: readonly EntryView[],
  viewer: Viewer,
): GameLog => ({
  id: game.id,
  names: namesOf(game),
  options: rules.viewOptions(game.options, viewer),
  clock: game.clock,
  outcome: game.position.outcome,
  createdAt: isoTime(game.createdAt),
  events: withoutTakenBack(entries).flatMap((entry) => entry.events),
});
