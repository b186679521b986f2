// What this browser knows of its guests' games. No route lists them, so each is asked for alone, and
// only as often as it can have changed.
import { computed, type ComputedRef } from 'vue';
import { ParlourError, type Game, type GameRef } from '../../client/index.js';
import { endedIds, guestGameIds, refOf } from '../api/seats.js';
import { anonymous } from '../api/session.js';
import { stored } from '../api/stored.js';
import { hasCompany } from '../sitting/status.js';
import { invitationOf, laterOf, ownRowOf, type OwnRow } from './own-row.js';

type Note = Readonly<{
  /** Left out for a game that is gone, or in which the guest no longer sits. */
  row?: OwnRow;
  /** A rematch that waited for the guest when it was last asked for. */
  offer?: Readonly<{ rematchId: string; row: OwnRow }>;
  /** When to ask again. Left out once nothing more can happen. */
  dueAt?: number;
}>;

const MOST_ASKED_IN_A_POLL = 8;
const MINUTE_MS = 60_000;
const REMATCH_WATCH_MS = 24 * 60 * MINUTE_MS;

const notes = stored<Readonly<Record<string, Note>>>('guest-games', {});

export const guestRows: ComputedRef<readonly OwnRow[]> = computed(() =>
  [...guestGameIds.value].flatMap((id) => {
    const { row, offer } = notes.value[id] ?? {};
    return offer && !guestGameIds.value.has(offer.rematchId) ? offer.row : (row ?? []);
  }),
);

function dueAtOf(game: Game, heldSeats: readonly number[], { group }: OwnRow): number | undefined {
  const now = Date.now();
  const hasOthers = hasCompany(game, heldSeats);
  if (group === 'running') return now;
  // Only a clock, or somebody who leaves, takes a turn away.
  if (group === 'turn') return now + (hasOthers || game.deadline ? MINUTE_MS / 2 : 60 * MINUTE_MS);
  // A rematch is mostly offered soon after the end, so the looks for one grow further apart.
  const ageMs = now - Date.parse(game.updatedAt);
  const mayBeOffered = hasOthers && !game.tournamentId && ageMs < REMATCH_WATCH_MS;
  return mayBeOffered ? now + ageMs / 20 : undefined;
}

function noteOf(game: Game, heldSeats: readonly number[]): Note {
  const row = ownRowOf(game, heldSeats);
  return { row, dueAt: dueAtOf(game, heldSeats, row) };
}

/** A rematch that has been removed must not take the game before it out of the list. */
async function isWaiting(rematch: GameRef): Promise<boolean> {
  try {
    return (await anonymous.game(rematch)).status === 'waiting';
  } catch (error) {
    if (error instanceof ParlourError && error.status === 404) return false;
    throw error;
  }
}

async function ask(id: string): Promise<Note> {
  const game = await anonymous.game(refOf(id));
  if (game.you === null) return {};
  const note = noteOf(game, game.you.seats);
  const { rematchId } = game;
  if (rematchId === undefined) return note;
  // A private rematch shows itself to the token of the game before.
  const rematch = {
    id: rematchId,
    token: game.visibility === 'private' ? refOf(id).token : undefined,
  };
  const isOffered = !guestGameIds.value.has(rematchId) && (await isWaiting(rematch));
  if (!isOffered) return { row: note.row };
  return { ...note, offer: { rematchId, row: invitationOf(game, 'rematch') }, dueAt: Date.now() };
}

/** One game's refusal must not keep the others from being asked for. */
function noteOfFailure(id: string, error: unknown): Note {
  if (!(error instanceof ParlourError) || [429, 502, 503, 504].includes(error.status)) throw error;
  if ([401, 403, 404].includes(error.status)) return {};
  return { ...notes.value[id], dueAt: Date.now() + MINUTE_MS };
}

const hasEnded = ({ row, dueAt }: Note): boolean =>
  row === undefined ? dueAt === undefined : row.group === 'over';

function save(fresh: ReadonlyMap<string, Note>): void {
  const latest: Record<string, Note> = {};
  for (const id of guestGameIds.value) {
    const [known, note] = [notes.value[id], fresh.get(id)];
    const isStale = note?.row !== undefined && laterOf(known?.row, note.row) !== note.row;
    const chosen = isStale ? known : (note ?? known);
    if (chosen !== undefined) latest[id] = chosen;
  }
  notes.value = latest;
  endedIds.value = Object.entries(latest).flatMap(([id, note]) => (hasEnded(note) ? id : []));
}

export function noteGuestGame(game: Game, heldSeats: readonly number[]): void {
  const isKnown = notes.value[game.id]?.row?.version === game.version;
  if (!isKnown) save(new Map([[game.id, noteOf(game, heldSeats)]]));
}

export const forgetGuestGame = (id: string): void => save(new Map([[id, {}]]));

/** One request at a time, which leaves the browser's other connections to the tables. */
async function askFor(ids: readonly string[]): Promise<void> {
  const fresh = new Map<string, Note>();
  try {
    for (const id of ids)
      fresh.set(id, await ask(id).catch((error: unknown) => noteOfFailure(id, error)));
  } finally {
    if (fresh.size > 0) save(fresh);
  }
}

const unknownIds = (): string[] => [...guestGameIds.value].filter((id) => !(id in notes.value));

/** Asks for the few games that are longest due, and for some of those that were never asked for. */
export async function pollGuestGames(): Promise<void> {
  const now = Date.now();
  const dueIds = Object.entries(notes.value)
    .map(([id, { dueAt = Infinity }]) => ({ id, dueAt }))
    .filter(({ id, dueAt }) => dueAt <= now && guestGameIds.value.has(id))
    .toSorted((one, other) => one.dueAt - other.dueAt)
    .map(({ id }) => id);
  await askFor([unknownIds(), dueIds].flatMap((ids) => ids.slice(0, MOST_ASKED_IN_A_POLL)));
}

/** Asks for every game that was never asked for. The rows appear as they come. */
export async function completeGuestGames(signal: AbortSignal): Promise<void> {
  while (!signal.aborted && unknownIds().length > 0)
    await askFor(unknownIds().slice(0, MOST_ASKED_IN_A_POLL));
}
