import { REPORT_REASONS, type ReportReason } from '../../domain/moderation/report.js';
import type { Reader } from '../core/reader.js';
import { deleter, inserter, type Statement, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

export type ReportedSubject = Pick<Model.Report, 'subjectId' | 'playerId' | 'gameId' | 'line'>;

/** All the open reports of one name or line. `name` and `text` are today's, or null if it is gone. */
export type OpenReport = ReportedSubject &
  Readonly<{
    firstId: string;
    firstAt: number;
    name: string | null;
    text: string | null;
    reasons: Readonly<Record<ReportReason, number>>;
  }>;

/** Changes nothing where this reporter has reported this subject already. */
export const reportStatement: (row: Omit<Model.Report, 'at'> & { at: number }) => Statement =
  inserter<Model.Report>('Report', { key: ['subjectId', 'reporterId'] });

const deleteReports = deleter<Pick<Model.Report, 'subjectId'>>('Report');

export const closeReportWrite = (subjectId: string): Write => [deleteReports({ subjectId })];

export class ReportReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async subjectsOf(reporterId: string): Promise<string[]> {
    const rows = await this.#reader.report.findMany({
      select: { subjectId: true },
      where: { reporterId },
    });
    return rows.map(({ subjectId }) => subjectId);
  }

  subject(subjectId: string): Promise<ReportedSubject | null> {
    return this.#reader.report.findFirst({ where: { subjectId } });
  }

  /** In the order in which each was first reported. */
  async open(afterId: string, take: number): Promise<OpenReport[]> {
    const { report, player, chatLine } = this.#reader;
    const groups = await report.groupBy({
      by: ['subjectId'],
      _min: { id: true },
      having: { id: { _min: { gt: afterId } } },
      orderBy: { _min: { id: 'asc' } },
      take,
    });
    const firsts = await report.findMany({
      where: { id: { in: groups.flatMap(({ _min: first }) => first.id ?? []) } },
      orderBy: { id: 'asc' },
    });
    const counts = await report.groupBy({
      by: ['subjectId', 'reason'],
      _count: true,
      where: { subjectId: { in: firsts.map(({ subjectId }) => subjectId) } },
    });
    const players = await player.findMany({
      select: { id: true, name: true },
      where: { id: { in: firsts.flatMap(({ playerId }) => playerId ?? []) } },
    });
    const names = new Map<string | null, string>(players.map(({ id, name }) => [id, name]));
    const counted = new Map(
      counts.map(({ subjectId, reason, _count: count }) => [`${subjectId} ${reason}`, count]),
    );

    const found: OpenReport[] = [];
    for (const { id, at, subjectId, playerId, gameId, line } of firsts) {
      const said =
        gameId === null || line === null
          ? null
          : await chatLine.findUnique({ where: { gameId_number: { gameId, number: line } } });
      const reasons = Object.fromEntries(
        REPORT_REASONS.map((reason) => [reason, counted.get(`${subjectId} ${reason}`) ?? 0]),
      ) as OpenReport['reasons'];
      const today = { name: names.get(playerId) ?? null, text: said?.text ?? null };
      const first = { firstId: id, firstAt: at.getTime() };
      found.push({ subjectId, playerId, gameId, line, reasons, ...first, ...today });
    }
    return found;
  }
}
