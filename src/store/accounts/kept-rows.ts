// An account's rows as its export shows them. Columns are named, so that no secret comes along.
import type { Reader } from '../core/reader.js';

/** Some rows at a time. */
export type Rows = AsyncIterable<readonly object[]>;

const AT_ONCE = 100;

const TALLY = { type: true, practice: true, played: true, won: true, drawn: true, lost: true };

/** For a list that a limit keeps short. */
async function* atOnce(read: () => Promise<readonly object[]>): Rows {
  yield await read();
}

async function* paged<Row extends object>(read: (last?: Row) => Promise<Row[]>): Rows {
  for (let rows = await read(); rows.length > 0; rows = await read(rows.at(-1))) yield rows;
}

type Numbered = Readonly<{ number: number }>;

const byNumberAfter = <Owner>(owner: Owner, last?: Numbered) =>
  ({
    where: { ...owner, number: { gt: last?.number ?? -1 } },
    orderBy: { number: 'asc' },
    take: AT_ONCE,
  }) as const;

export class KeptRowReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async player(id: string): Promise<object> {
    const { createdAt, isAdmin, bannedAt, ban, renaming } =
      await this.#reader.player.findUniqueOrThrow({
        where: { id },
        include: { ban: true, renaming: true },
      });
    return {
      createdAt,
      admin: isAdmin === true,
      bannedAt,
      banReason: ban?.reason ?? null,
      renamedAt: renaming?.at ?? null,
    };
  }

  sessions(playerId: string): Rows {
    const query = { select: { expiresAt: true }, where: { playerId } };
    return atOnce(() => this.#reader.session.findMany(query));
  }

  keys(playerId: string): Rows {
    const select = { id: true, name: true, scopes: true, createdAt: true, lastUsedAt: true };
    return atOnce(async () => {
      const rows = await this.#reader.apiKey.findMany({ select, where: { playerId } });
      return rows.map((row) => ({ ...row, scopes: row.scopes.split(' ') }));
    });
  }

  webhooks(accountId: string): Rows {
    return atOnce(async () => {
      const rows = await this.#reader.webhook.findMany({
        where: { accountId },
        include: { attempts: { omit: { webhookId: true } } },
      });
      return rows.map(({ id, url, types, createdAt, offReason, attempts: deliveries }) => {
        return { id, url, types: types?.split(' ') ?? null, createdAt, offReason, deliveries };
      });
    });
  }

  records(playerId: string): Rows {
    return atOnce(() => this.#reader.tally.findMany({ select: TALLY, where: { playerId } }));
  }

  unrankedRecords(playerId: string): Rows {
    return atOnce(() =>
      this.#reader.unrankedTally.findMany({ select: TALLY, where: { playerId } }),
    );
  }

  headToHead(playerId: string): Rows {
    const { headToHead } = this.#reader;
    const query = {
      select: { opponentId: true, ...TALLY },
      orderBy: { opponentId: 'asc' },
    } as const;
    return paged<{ opponentId: string }>(async (last) => {
      const gt = last?.opponentId ?? '';
      const where = { playerId, opponentId: { gt } };
      // A page ends with all the rows of its last opponent.
      const [end] = await headToHead.findMany({ ...query, where, skip: AT_ONCE, take: 1 });
      const opponentId = { gt, lte: end?.opponentId };
      return headToHead.findMany({ ...query, where: { playerId, opponentId } });
    });
  }

  ledger(playerId: string): Rows {
    return paged<Numbered>(async (last) => {
      const rows = await this.#reader.ledgerLine.findMany(byNumberAfter({ playerId }, last));
      return rows.map(({ number, kind, amount, balance, gameId, at }) => {
        return { number, kind, amount: Number(amount), balance: Number(balance), gameId, at };
      });
    });
  }

  events(accountId: string): Rows {
    return paged<Numbered>(async (last) => {
      const query = { ...byNumberAfter({ accountId }, last), omit: { accountId: true } };
      const rows = await this.#reader.event.findMany(query);
      return rows.map((row) => ({ ...row, seats: JSON.parse(row.seats) as unknown }));
    });
  }

  seatsLeft(playerId: string): Rows {
    return paged<{ gameId: string; leftAt: number }>(
      ({ gameId, leftAt } = { gameId: '', leftAt: 0 }) =>
        this.#reader.departure.findMany({
          select: { gameId: true, seat: true, joinedAt: true, leftAt: true },
          where: { playerId, gameId: { gte: gameId }, NOT: { gameId, leftAt: { lte: leftAt } } },
          orderBy: [{ gameId: 'asc' }, { leftAt: 'asc' }],
          take: AT_ONCE,
        }),
    );
  }

  async *users(ownerId: string): Rows {
    for (let { nameKey, id } = { nameKey: '', id: '' }; ;) {
      const rows = await this.#reader.player.findMany({
        where: {
          ownerId,
          erasedAt: null,
          nameKey: { gte: nameKey },
          NOT: { nameKey, id: { lte: id } },
        },
        orderBy: [{ nameKey: 'asc' }, { id: 'asc' }],
        take: AT_ONCE,
      });
      const last = rows.at(-1);
      if (last === undefined) return;
      yield rows.map((row) => ({
        id: row.id,
        name: row.name,
        externalId: row.externalId,
        createdAt: row.createdAt,
      }));
      ({ nameKey, id } = last);
    }
  }

  /** Whom it blocks. Who blocks it is theirs to know. */
  blocks(blockerId: string): Rows {
    return atOnce(async () => {
      const rows = await this.#reader.block.findMany({ where: { blockerId } });
      return rows.map(({ blockedId, createdAt }) => ({ playerId: blockedId, createdAt }));
    });
  }

  /** Those that it made. At a table for two, one about it would tell who made it. */
  reports(reporterId: string): Rows {
    const select = { playerId: true, gameId: true, line: true, reason: true, at: true };
    return atOnce(() => this.#reader.report.findMany({ select, where: { reporterId } }));
  }

  /** What was done about it, but not by whom; and what it did as an admin, but not to whom. */
  async *adminActs(playerId: string): Rows {
    const actsAfter = (where: object, last?: { id: string }) =>
      this.#reader.adminAct.findMany({
        where: { ...where, id: { gt: last?.id ?? '' } },
        orderBy: { id: 'asc' },
        take: AT_ONCE,
      });
    // A closed report would tell as much as an open one.
    const about = { playerId, action: { not: 'close-report' } };
    yield* paged<{ id: string }>(async (last) =>
      (await actsAfter(about, last)).map(({ id, action, gameId, facts, at }) => {
        return { id, role: 'subject', action, gameId, facts: JSON.parse(facts) as unknown, at };
      }),
    );
    yield* paged<{ id: string }>(async (last) =>
      (await actsAfter({ adminId: playerId }, last)).map(({ id, action, at }) => {
        return { id, role: 'admin', action, at };
      }),
    );
  }
}
