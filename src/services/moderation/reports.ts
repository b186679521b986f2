import { z } from 'zod';
import type { Session } from '../../domain/core/player.js';
import { isoTime } from '../../domain/core/view.js';
import { subjectIdOf, type ReportReason, type Subject } from '../../domain/moderation/report.js';
import type { Writer } from '../../store/core/database.js';
import {
  closeReportWrite,
  reportStatement,
  type OpenReport,
  type ReportedSubject,
  type ReportReads,
} from '../../store/moderation/reports.js';
import type { PlayerReads } from '../../store/standings/player-reads.js';
import { accountIdOf, type Caller } from '../core/caller.js';
import { GameIds, isUuid } from '../core/game-ids.js';
import type { KeyedLock } from '../core/keyed-lock.js';
import { Cursors, type Page, type PageRequest } from '../core/paging.js';
import { invalidField, limitReached, noSuchPlayer, problem } from '../core/problem.js';
import { RateLimiter, type RateLimits } from '../core/rate-limiter.js';
import type { GameTokens } from '../identity/tokens.js';
import type { ChatModeration } from './chat-moderation.js';
import { logLineWrite } from './log-line.js';

export type ReportView = Pick<OpenReport, 'playerId' | 'name' | 'reasons'> &
  Readonly<{
    id: string;
    line: Readonly<{ gameId: string; number: number; text: string | null }> | null;
    count: number;
    createdAt: string;
  }>;

type Reporting = Readonly<{
  subject: Subject;
  reason: ReportReason;
  caller: Caller;
  address: string;
}>;

const MAX_OPEN = 50;

// By address, since a flood could come from new accounts.
const RATE = { max: 30, windowMs: 60 * 60_000, description: 'reports an hour from one address' };

const CURSORS = new Cursors('reports', z.uuid());

const viewOf = ({ gameId, line, text, reasons, ...report }: OpenReport): ReportView => ({
  id: report.subjectId,
  playerId: report.playerId,
  name: report.name,
  line: gameId === null || line === null ? null : { gameId, number: line, text },
  count: Object.values(reasons).reduce((sum, count) => sum + count),
  reasons,
  createdAt: isoTime(report.firstAt),
});

type Needs = Readonly<{
  chatModeration: ChatModeration;
  playerReads: PlayerReads;
  reportReads: ReportReads;
  tokens: GameTokens;
  locks: KeyedLock;
  writer: Writer;
  rateLimits: RateLimits;
  now: () => number;
}>;

/** What players ask the admins to look at. */
export class Reports {
  readonly #needs: Needs;
  readonly #limiter: RateLimiter;
  readonly #ids = new GameIds();

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#limiter = new RateLimiter(RATE, needs.rateLimits);
  }

  /** `isNew` is false where this reporter has reported it already. */
  async add(reporting: Reporting): Promise<Readonly<{ id: string; isNew: boolean }>> {
    const { reportReads, tokens, locks, writer, now } = this.#needs;
    const { subject, reason, caller, address } = reporting;
    if (caller.kind === 'nobody')
      throw problem('unauthenticated', "A report needs a token: an account's, or a game's.");
    const found = await this.#find(subject);
    const shareKey = tokens.shareKeyOf(address);
    // Anybody can have any number of games' tokens, so guests count by their address.
    const reporterId = accountIdOf(caller) ?? shareKey;
    if (found.playerId === reporterId) throw invalidField('', 'You cannot report yourself.');
    // One at a time for a reporter, or many at once would all pass the limit.
    const isNew = await locks.run(`reports ${reporterId}`, async () => {
      const open = await reportReads.subjectsOf(reporterId);
      if (open.includes(found.subjectId)) return false;
      if (open.length >= MAX_OPEN)
        throw limitReached(`${MAX_OPEN} open reports. Wait until an admin has closed some`);
      await this.#limiter.take(shareKey);
      const { id, createdAt: at } = this.#ids.next(now());
      await writer.write([reportStatement({ id, ...found, reporterId, reason, at })]);
      return true;
    });
    return { id: found.subjectId, isNew };
  }

  async list(page: PageRequest): Promise<Page<ReportView>> {
    const found = await this.#needs.reportReads.open(CURSORS.read(page) ?? '', page.limit + 1);
    const { items, nextCursor } = CURSORS.page(found, page, ({ firstId }) => firstId);
    return { items: items.map(viewOf), nextCursor };
  }

  async close(admin: Session, id: string): Promise<void> {
    const { reportReads, writer, now } = this.#needs;
    const found = isUuid(id) ? await reportReads.subject(id) : null;
    if (found === null) throw problem('not-found', 'No open report has this id.');
    const act = {
      adminId: admin.player.id,
      action: 'close-report',
      playerId: found.playerId ?? undefined,
      gameId: found.gameId ?? undefined,
      facts: found.line === null ? undefined : { line: found.line },
    } as const;
    await writer.write([...closeReportWrite(id), ...logLineWrite(act, now())]);
  }

  async #find(subject: Subject): Promise<ReportedSubject> {
    const { chatModeration, playerReads } = this.#needs;
    const subjectId = subjectIdOf(subject);
    if ('gameId' in subject) {
      const { gameId, line } = subject;
      const { playerId, isRemoved } = await chatModeration.line(gameId, line);
      if (isRemoved) throw problem('not-found', 'This line has been removed already.');
      return { subjectId, playerId, gameId, line };
    }
    const { playerId } = subject;
    if (!(await playerReads.byIds([playerId])).has(playerId)) throw noSuchPlayer(playerId);
    return { subjectId, playerId, gameId: null, line: null };
  }
}
