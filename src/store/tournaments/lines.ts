import { keyOf, type Line } from '../../domain/tournaments/log/lines.js';
import type { Reader } from '../core/reader.js';
import { numberedInserter, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const insertLine = numberedInserter<Model.TournamentLine>(
  'TournamentLine',
  'TournamentCount',
  'tournamentId',
);

/** It fails its commit if the tournament has a line with the same key. */
export const lineWrite = (tournamentId: string, line: Line, at: number): Write =>
  insertLine({ tournamentId, key: keyOf(line), facts: JSON.stringify(line), at });

export class TournamentLineReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async count(tournamentId: string): Promise<number> {
    return (await this.#reader.tournamentCount.findUnique({ where: { tournamentId } }))?.count ?? 0;
  }

  /** Oldest first. Lines are numbered in the order of their commits, so none is ever passed over. */
  async after(
    tournamentId: string,
    number: number,
    take: number,
  ): Promise<Readonly<{ line: Line; at: number }>[]> {
    const rows = await this.#reader.tournamentLine.findMany({
      select: { facts: true, at: true },
      where: { tournamentId, number: { gt: number } },
      orderBy: { number: 'asc' },
      take,
    });
    return rows.map(({ facts, at }) => ({ line: JSON.parse(facts) as Line, at: at.getTime() }));
  }
}
