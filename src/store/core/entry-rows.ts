// How entries lie in the table Entry. Most are a row of plain JSON, and two kinds are packed.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Timing } from '../../domain/core/clock.js';
import {
  isOver,
  type Entry,
  type EntryFacts,
  type EntryKind,
  type Game,
  type Position,
} from '../../domain/core/game.js';
import type { GameChange } from '../../domain/core/game-change.js';
import type { Tagged } from '../../domain/core/rules.js';
import type * as Model from '../generated/client.js';
import { positionOf } from './game-rows.js';
import { jsonOrNull, parseOrNull } from './json-columns.js';
import { inserter, type Statement } from './statement.js';

// No JSON begins with this, so stored text says by itself whether it is packed.
const PACKED = '~';

// Longer than any state of the dice game, which people read with SQL.
const MAX_PLAIN_STATE = 600;

// Stored rows depend on this number: a row with `following` is found at a multiple of it.
const RUN_LENGTH = 64;

const insertEntry = inserter<Model.Entry>('Entry');

const pack = (json: string): string => PACKED + deflateRawSync(json).toString('base64');

const unpack = (text: string): string =>
  text.startsWith(PACKED) ? inflateRawSync(Buffer.from(text.slice(1), 'base64')).toString() : text;

function entryStatement(game: Game, entry: Entry, following: string | null): Statement {
  const { position } = entry;
  const state = JSON.stringify(position.state);
  return insertEntry({
    gameId: game.id,
    number: entry.number,
    kind: entry.kind,
    seat: entry.seat,
    move: jsonOrNull(entry.move),
    entropy: entry.entropy,
    events: JSON.stringify(entry.events),
    state: state.length > MAX_PLAIN_STATE ? pack(state) : state,
    status: position.status,
    outcome: jsonOrNull(position.outcome),
    at: entry.at,
    timing: jsonOrNull(position.timing),
    undo: jsonOrNull(position.undo),
    backTo: entry.backTo ?? null,
    following,
  });
}

/**
 * A game that is over when it is first stored, as an import is, gets one row for each run of entries.
 * Its entries are all there, from number 0. A run has `Entry`'s own fields, so those keep their names.
 */
export function entryStatements({ before, game, entries }: GameChange): Statement[] {
  if (before !== null || !isOver(game))
    return entries.map((entry) => entryStatement(game, entry, null));
  return entries
    .filter(({ number }) => number % RUN_LENGTH === 0)
    .map((first) => {
      const rest = entries.slice(first.number + 1, first.number + RUN_LENGTH);
      return entryStatement(game, first, rest.length > 0 ? pack(JSON.stringify(rest)) : null);
    });
}

/** The number of the row that has this entry, if the entry has none of its own. */
export const runStartOf = (number: number): number => number - (number % RUN_LENGTH);

/** Their states are as they were stored, and may need an upgrade. */
export const entriesFollowing = ({ following }: Pick<Model.Entry, 'following'>): Entry[] =>
  following === null ? [] : (JSON.parse(unpack(following)) as Entry[]);

export const factsOf = (row: Omit<Model.Entry, keyof Position>): EntryFacts => ({
  number: row.number,
  kind: row.kind as EntryKind,
  seat: row.seat,
  move: parseOrNull<Tagged>(row.move),
  entropy: row.entropy,
  events: JSON.parse(row.events) as Tagged[],
  backTo: row.backTo ?? undefined,
  at: row.at.getTime(),
});

export const entryOf = (row: Model.Entry): Entry => ({
  ...factsOf(row),
  position: positionOf(row, JSON.parse(unpack(row.state)), parseOrNull<Timing>(row.timing)),
});
