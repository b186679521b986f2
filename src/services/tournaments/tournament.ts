import { accountOf } from '../../domain/core/game.js';
import { crossTableOf, type CrossTableRow } from '../../domain/tournaments/cross-table.js';
import { eloOf, type Elo } from '../../domain/tournaments/elo.js';
import { LAPSE_DAYS } from '../../domain/tournaments/limits.js';
import type { LoggedEntrant, StoredPlayer } from '../../domain/tournaments/log/lines.js';
import { summaryOf, type Summary } from '../../domain/tournaments/log/summary.js';
import { TournamentLog } from '../../domain/tournaments/log/tournament-log.js';
import { standingsOf, type Standing } from '../../domain/tournaments/standings.js';
import type { TournamentRecord } from '../../store/tournaments/tournaments.js';
import { People } from './people.js';

type Table = Readonly<{ standings: readonly Standing[]; elo: Elo | null }>;

export const LAPSE_MS: number = LAPSE_DAYS * 24 * 60 * 60 * 1000;

/** Works a value out once for each version of the log. */
function byVersion<Value>(log: TournamentLog, compute: () => Value): () => Value {
  let kept: Readonly<{ version: number; value: Value }> | undefined;
  return () => {
    if (kept?.version !== log.version) kept = { version: log.version, value: compute() };
    return kept.value;
  };
}

export const organiserOf = ({ organiserId: id }: TournamentRecord): StoredPlayer[] =>
  id === null ? [] : [{ id, kind: 'account', ownerId: null }];

/** A tournament as this node has read it. `TournamentCache` keeps it up to date, in place. */
export class Tournament {
  readonly record: TournamentRecord;
  readonly log: TournamentLog;
  readonly summary: () => Summary;
  readonly table: () => Table;
  people: People = new People();

  constructor(record: TournamentRecord) {
    const log = new TournamentLog(record);
    this.record = record;
    this.log = log;
    this.summary = byVersion(log, () => summaryOf(log));
    this.table = byVersion(log, () => {
      const state = log.toState();
      return { standings: standingsOf(state), elo: eloOf(state) };
    });
  }

  get id(): string {
    return this.record.id;
  }

  get entrants(): LoggedEntrant[] {
    return [...this.log.entrants.values()];
  }

  /** Never while a game is on the clock, since that ends by itself and may take months. */
  get lapsesAt(): number {
    const { log, record } = this;
    const isOnTheClock =
      record.clock !== null && [...log.openBoards].some(({ running }) => running.size > 0);
    return isOnTheClock ? Infinity : (log.activeAt ?? record.createdAt) + LAPSE_MS;
  }

  crossTable(): CrossTableRow[] {
    return crossTableOf(this.log.toState());
  }

  /** The organiser's account, and those that play these entrants. */
  accountsWith(entrants: readonly LoggedEntrant[]): Set<string> {
    const players = [...organiserOf(this.record), ...entrants.map(({ player }) => player)];
    return new Set(
      players
        .filter((player) => !this.people.isGone(player))
        .flatMap((player) => accountOf(this.people.participantOf(player)) ?? []),
    );
  }
}
