// The next deadline of each game whose clock runs, stored less the downtime so far.
import { nextDeadline } from '../../domain/core/clock.js';
import type { GameChange } from '../../domain/core/game-change.js';
import type { Reader } from '../core/reader.js';
import { deleter, inserter, type Write } from '../core/statement.js';
import type { Uptime } from '../core/uptime.js';
import type * as Model from '../generated/client.js';

type Deadline = Readonly<{ gameId: string; at: number }>;

const setDeadline = inserter<Model.Deadline>('Deadline', { key: ['gameId'], replace: ['at'] });
const clearDeadline = deleter<Pick<Model.Deadline, 'gameId'>>('Deadline');

export function deadlineWrite({ game }: GameChange, { downMs }: Uptime): Write {
  if (game.clock === null) return [];
  const at = nextDeadline(game.position.timing);
  return [
    at === null
      ? clearDeadline({ gameId: game.id })
      : setDeadline({ gameId: game.id, at: at - downMs }),
  ];
}

export class DeadlineReads {
  readonly #reader: Reader;
  readonly #uptime: Uptime;

  constructor(reader: Reader, uptime: Uptime) {
    this.#reader = reader;
    this.#uptime = uptime;
  }

  async hasAny(): Promise<boolean> {
    return (await this.#reader.deadline.findFirst()) !== null;
  }

  async before(time: number, types: readonly string[]): Promise<Deadline[]> {
    const where = {
      at: { lt: new Date(time - this.#uptime.downMs) },
      // Said so that no index serves it, or the planner might walk all games of a type.
      game: { NOT: { type: { notIn: [...types] } } },
    };
    const rows = await this.#reader.deadline.findMany({ where });
    return rows.map(({ gameId, at }) => ({ gameId, at: at.getTime() + this.#uptime.downMs }));
  }
}
