/** Each lane's waiting tasks, as the functions that start them. Maps and sets keep the order of turns. */
type Lanes = Map<string, Set<() => void>>;

type Place = Readonly<{
  /** One caller's lanes take turns within that caller's turns. */
  lane?: string;
  /** Takes a task that is still waiting out of the queue, and rejects it. */
  signal?: AbortSignal;
}>;

function moveToBack<Value>(turns: Map<string, Value>, key: string): void {
  const value = turns.get(key);
  if (value !== undefined && turns.delete(key)) turns.set(key, value);
}

/** Runs so many tasks at once. Callers take turns, so one's crowd of tasks cannot starve another. */
export class FairQueue {
  readonly #callers = new Map<string, Lanes>();
  #freeSlots: number;
  #waiting = 0;

  constructor(slots: number) {
    this.#freeSlots = slots;
  }

  get waiting(): number {
    return this.#waiting;
  }

  async run<Result>(
    caller: string,
    task: () => Promise<Result>,
    place: Place = {},
  ): Promise<Result> {
    place.signal?.throwIfAborted();
    if (this.#freeSlots > 0) this.#freeSlots -= 1;
    else await this.#wait(caller, place);
    try {
      return await task();
    } finally {
      this.#passOn();
    }
  }

  #wait(caller: string, { lane = '', signal }: Place): Promise<void> {
    const lanes: Lanes = this.#callers.get(caller) ?? new Map<string, Set<() => void>>();
    const tasks = lanes.get(lane) ?? new Set();
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        signal?.removeEventListener('abort', leave);
        this.#waiting -= 1;
        tasks.delete(leave);
        if (tasks.size === 0) lanes.delete(lane);
        if (lanes.size === 0) this.#callers.delete(caller);
        if (signal?.aborted) reject(signal.reason);
        else resolve();
      };
      signal?.addEventListener('abort', leave);
      this.#waiting += 1;
      this.#callers.set(caller, lanes.set(lane, tasks.add(leave)));
    });
  }

  #passOn(): void {
    for (const [caller, lanes] of this.#callers) {
      for (const [lane, [start]] of lanes) {
        start?.();
        moveToBack(lanes, lane);
        moveToBack(this.#callers, caller);
        return;
      }
    }
    this.#freeSlots += 1;
  }
}
