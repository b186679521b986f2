// A commit is a game's own rows, and what each effect adds to them. It is stored whole or not at all.
import type { GameChange } from '../../domain/core/game-change.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Writer } from '../../store/core/database.js';
import { changeWrite } from '../../store/core/game-writes.js';
import type { Statement, Write } from '../../store/core/statement.js';
import type { Uptime } from '../../store/core/uptime.js';
import type { KeyedLock } from './keyed-lock.js';

/** An effect whose rows follow from the change alone. */
type PlainEffect = Readonly<{ locks?: undefined; write(change: GameChange): Write }>;

/** An effect that reads stored rows. `write` runs under its locks, and is skipped if it names none. */
type LockingEffect = Readonly<{
  locks(change: GameChange): readonly string[];
  /** It refuses the whole commit by throwing a `Problem`. */
  write(change: GameChange): Promise<Write>;
}>;

/** How a feature joins the commit of every change that has entries. */
export type CommitEffect = PlainEffect | LockingEffect;

type LockedWrite = Readonly<{ effect: LockingEffect; change: GameChange; keys: readonly string[] }>;

type Needs = Readonly<{
  writer: Writer;
  cluster: Cluster;
  uptime: Uptime;
  locks: KeyedLock;
  effects: readonly CommitEffect[];
}>;

export class Commits {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Resolves once `changes` and `also` are on disk. */
  store(changes: readonly GameChange[], also: Write): Promise<void> {
    const { writer, cluster, uptime, locks, effects } = this.#needs;
    const write: Statement[] = [];
    const locked: LockedWrite[] = [];
    for (const change of changes) {
      write.push(...changeWrite(change, uptime));
      if (change.before !== null) write.push(...cluster.tell(change.game.id));
      if (change.entries.length === 0) continue;
      for (const effect of effects) {
        if (effect.locks === undefined) {
          write.push(...effect.write(change));
          continue;
        }
        const keys = effect.locks(change);
        if (keys.length > 0) locked.push({ effect, change, keys });
      }
    }
    write.push(...also);
    if (locked.length === 0) return writer.write(write);

    const allKeys = locked.flatMap(({ keys }) => keys);
    return locks.runWithAll(allKeys, () => this.#storeLocked(write, locked));
  }

  async #storeLocked(write: Statement[], locked: readonly LockedWrite[]): Promise<void> {
    for (const { effect, change } of locked) write.push(...(await effect.write(change)));
    await this.#needs.writer.write(write);
  }
}
