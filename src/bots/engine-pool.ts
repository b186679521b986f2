import { hash, randomBytes } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { Attempt } from '../domain/archive/judging.js';
import { BOT_LEVELS, type BotLevel } from '../domain/core/bots.js';
import { LEVELS, type Hint, type Observation } from '../domain/core/engine.js';
import type { Rules, Tagged } from '../domain/core/rules.js';
import { FairQueue } from './fair-queue.js';
import { findStockfish } from './stockfish.js';
import { Threads } from './threads.js';
import { UciEngines } from './uci.js';
import type { JudgeTask } from './worker.js';

export type EnginePoolOptions = Readonly<{
  /** The most time for a bot's move or a hint. */
  thinkMs?: number;
  /** How far past its time an engine is stopped. It covers starting a thread on a busy machine. */
  overrunMs?: number;
  /** Null for none. Unless given, it is looked for. */
  stockfishPath?: string | null;
  /** A module to run in place of bots/worker.ts. */
  workerModule?: URL;
}>;

/** Bots that somebody is waiting for have a lane apart from bots that play each other. */
type Lane = `opponents ${string}` | 'exhibitions' | 'hints' | 'reviews';

/** Whose share of the threads a task runs on, and where it waits in that share. */
type Place = Readonly<{ shareKey: string; lane: Lane; signal?: AbortSignal }>;

type BotTurn = Readonly<{
  rules: Rules;
  observation: Observation;
  level: BotLevel;
  shareKey: string;
  /** Whether only bots play on. */
  isExhibition: boolean;
  /** Aborts when the game has moved on, which takes the turn out of the queue. */
  signal: AbortSignal;
}>;

// One core is left to the API, and each thread holds search tables of its own.
const SLOTS = Math.min(Math.max(availableParallelism() - 1, 1), 8);

export const freshSeed = (): string => randomBytes(16).toString('hex');

/** Everything that takes long to think, off the main thread. A call rejects on a throw or an overrun. */
export class EnginePool {
  readonly thinkMs: number;
  readonly #overrunMs: number;
  readonly #queue = new FairQueue(SLOTS);
  readonly #threads: Threads;
  readonly #uciEngines: UciEngines | null;
  readonly #running = new Set<AbortController>();
  #isClosed = false;

  constructor(options: EnginePoolOptions) {
    const { thinkMs = 1_000, overrunMs = 15_000, stockfishPath = findStockfish() } = options;
    this.thinkMs = thinkMs;
    this.#overrunMs = overrunMs;
    this.#threads = new Threads(SLOTS, options.workerModule);
    this.#uciEngines = stockfishPath === null ? null : new UciEngines(stockfishPath);
  }

  get waiting(): number {
    return this.#queue.waiting;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  levelsFor({ engine, seats, hasOnlyRandomBot }: Rules): readonly BotLevel[] {
    if (seats.max === 1) return [];
    // A random bot under the name hard would give away a hard bot's rating.
    if (hasOnlyRandomBot) return ['easy'];
    return engine?.uci && this.#uciEngines ? BOT_LEVELS : LEVELS;
  }

  choose(turn: BotTurn): Promise<Tagged> {
    const { rules, observation, level, shareKey } = turn;
    // A lane for each kind of bot, so that one which answers at once does not wait for every slow one.
    const lane: Lane = turn.isExhibition ? 'exhibitions' : `opponents ${rules.type} ${level}`;
    const ms = this.thinkMs;
    const uci = rules.engine?.uci;
    return this.#run({ shareKey, lane, signal: turn.signal }, ms, async (signal) => {
      if (level === 'expert' && uci && this.#uciEngines) {
        const answer = await this.#uciEngines.search(uci.position(observation), ms, signal);
        return uci.move(observation, answer.bestMove, answer.centipawns);
      }
      // An expert whose engine has since been removed plays on as well as we can.
      const ownLevel = level === 'expert' ? 'hard' : level;
      const task = { type: rules.type, observation, ms, level: ownLevel, seed: freshSeed() };
      return this.#threads.run('choose', task, signal);
    });
  }

  hint({ type }: Rules, observation: Observation, shareKey: string): Promise<Hint> {
    // From the view, so that asking again cannot give other advice by chance.
    const seed = hash('sha256', JSON.stringify({ ...observation, resource: undefined }));
    const task = { type, observation, ms: this.thinkMs, seed };
    return this.#run({ shareKey, lane: 'hints' }, task.ms, (signal) =>
      this.#threads.run('hint', task, signal),
    );
  }

  judge({ type }: Rules, move: Omit<JudgeTask, 'type'>, shareKey: string): Promise<Attempt> {
    const task = { type, ...move };
    return this.#run({ shareKey, lane: 'reviews' }, task.ms, (signal) =>
      this.#threads.run('judge', task, signal),
    );
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#running.forEach((running) => running.abort());
    this.#uciEngines?.close();
    await this.#threads.close();
  }

  #run<Result>(
    place: Place,
    ms: number,
    think: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const thinkInTime = async (): Promise<Result> => {
      if (this.#isClosed) throw new Error('The engine pool has stopped.');
      const running = new AbortController();
      const timer = setTimeout(() => running.abort('It overran its time.'), ms + this.#overrunMs);
      this.#running.add(running);
      try {
        return await think(running.signal);
      } finally {
        clearTimeout(timer);
        this.#running.delete(running);
      }
    };
    return this.#queue.run(place.shareKey, thinkInTime, place);
  }
}
