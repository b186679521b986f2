// A tournament's own row, by which it is listed, counted and found when it is due.
import type { Visibility } from '../../domain/core/game.js';
import type { Summary } from '../../domain/tournaments/log/summary.js';
import type { Settings } from '../../domain/tournaments/settings.js';
import type { TournamentStatus } from '../../domain/tournaments/tournament.js';
import type { Reader } from '../core/reader.js';
import { deleter, inserter, updater, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

/** What never changes in a tournament. */
export type TournamentRecord = Settings &
  Readonly<{ id: string; organiserId: string | null; shareKey: string; createdAt: number }>;

/** `summary` is there once the tournament and all its games have ended. */
type ListedTournament = Readonly<{ record: TournamentRecord; summary: Summary | null }>;

/** Without `accountId`, the public ones. */
export type TournamentFilter = Readonly<{
  accountId?: string;
  status?: TournamentStatus;
  type?: string;
}>;

const insertTournament = inserter<Model.Tournament>('Tournament');
const setStanding = updater<Pick<Model.Tournament, 'id' | 'status' | 'dueAt' | 'summary'>>(
  'Tournament',
  'id',
);
const tieAccount = inserter<Model.AccountTournament>('AccountTournament', {
  key: ['accountId', 'tournamentId'],
});
const untieAccount = deleter<Model.AccountTournament>('AccountTournament');

export function newTournamentWrite(
  record: TournamentRecord,
  { creatorKey, dueAt }: Readonly<{ creatorKey: string; dueAt: number }>,
): Write {
  const { id, name, type, visibility, organiserId, shareKey, createdAt, ...settings } = record;
  return [
    insertTournament({
      id,
      name,
      type,
      visibility,
      status: 'open',
      settings: JSON.stringify(settings),
      organiserId,
      creatorKey,
      shareKey,
      createdAt,
      dueAt,
      summary: null,
    }),
  ];
}

/** Every sweep finds the tournament from now on, until it is closed. */
export const statusWrite = (id: string, status: TournamentStatus): Write => [
  setStanding({ id, status, dueAt: 0, summary: null }),
];

export const closingWrite = (id: string, summary: Summary): Write => [
  setStanding({ id, status: summary.status, dueAt: null, summary: JSON.stringify(summary) }),
];

export const accountTieWrite = (tournamentId: string, accountIds: Iterable<string>): Write =>
  Array.from(accountIds, (accountId) => tieAccount({ accountId, tournamentId }));

export const accountUntieWrite = (tournamentId: string, accountId: string): Write => [
  untieAccount({ accountId, tournamentId }),
];

const recordOf = (row: Model.Tournament): TournamentRecord => ({
  ...(JSON.parse(row.settings) as Omit<Settings, 'name' | 'type' | 'visibility'>),
  id: row.id,
  name: row.name,
  type: row.type,
  visibility: row.visibility as Visibility,
  organiserId: row.organiserId,
  shareKey: row.shareKey,
  createdAt: row.createdAt.getTime(),
});

const listedOf = (row: Model.Tournament): ListedTournament => ({
  record: recordOf(row),
  summary: row.summary === null ? null : (JSON.parse(row.summary) as Summary),
});

export class TournamentReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async byId(id: string): Promise<ListedTournament | null> {
    const row = await this.#reader.tournament.findUnique({ where: { id } });
    return row && listedOf(row);
  }

  /** Newest first, from below the id `before`. */
  async list(
    { accountId, status, type }: TournamentFilter,
    before: string | null,
    take: number,
  ): Promise<ListedTournament[]> {
    const earlier = before === null ? undefined : { lt: before };
    if (accountId === undefined) {
      const rows = await this.#reader.tournament.findMany({
        where: { visibility: 'public', status, type, id: earlier },
        orderBy: { id: 'desc' },
        take,
      });
      return rows.map(listedOf);
    }
    const ties = await this.#reader.accountTournament.findMany({
      select: { tournament: true },
      where: { accountId, tournamentId: earlier, tournament: { status, type } },
      orderBy: { tournamentId: 'desc' },
      take,
    });
    return ties.map(({ tournament }) => listedOf(tournament));
  }

  countLive(creatorKey: string): Promise<number> {
    return this.#reader.tournament.count({
      where: { creatorKey, status: { in: ['open', 'running'] } },
    });
  }

  /** By id, the version of each that has started and is not closed, or is to start or lapse by `time`. */
  async dueBy(time: number): Promise<Map<string, number>> {
    const rows = await this.#reader.tournamentCount.findMany({
      where: { tournament: { dueAt: { lte: new Date(time) } } },
    });
    return new Map(rows.map(({ tournamentId, count }) => [tournamentId, count]));
  }
}
