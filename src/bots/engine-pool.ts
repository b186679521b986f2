import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Attempt } from '../domain/archive/judging.js';
import type { BotLevel } from '../domain/core/bots.js';
import type { Hint, Observation } from '../domain/core/engine.js';
import { wholeMovesIn } from '../domain/core/game-defaults.js';
import { pick, quickRandom } from '../domain/core/random.js';
import type { Rules, Tagged } from '../domain/core/rules.js';
import { levelPlayedBy } from '../domain/core/rules-engine.js';
import { thrownText } from '../domain/core/rules-fault.js';
import { DefinitionError } from '../domain/games/own/faults.js';
import { FairQueue } from './fair-queue.js';
import { findStockfish } from './stockfish.js';
import * as tasks from './tasks.js';
import { Threads, type ResultOf, type TaskOf } from './threads.js';
import { UciEngines } from './uci.js';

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

type ChooseRequest = Readonly<{
  rules: Rules;
  observation: Observation;
  level: BotLevel;
  elo?: number;
  /** The most time that the game's clock leaves for a move. */
  paceMs?: number;
  shareKey: string;
  /** Whether only bots play on. */
  isExhibition: boolean;
  /** Aborts when the game has moved on, which takes the turn out of the queue. */
  signal: AbortSignal;
}>;

type MoveToJudge = Pick<tasks.JudgeTask, 'observation' | 'played' | 'next' | 'ms'>;

// One core is left to the API, and each thread holds search tables of its own.
export const SLOTS: number = Math.min(Math.max(availableParallelism() - 1, 1), 8);

// A game without a module thinks on the main thread, where everybody else waits for it.
const MAIN_THREAD_MS = 20;

// A review is stored, so its searches are counted and not timed, or a busy server's would be shallow.
const UCI_NODES = { perMs: 200, least: 4_000 };

/** From what the seat sees, so that asking again cannot give another answer by chance. */
const seedOf = (observation: Observation): string =>
  hash('sha256', JSON.stringify({ ...observation, resource: undefined, state: undefined }));

const sourceOf = ({ type, engine }: Rules): tasks.GameSource => ({
  type,
  module: engine?.module ?? undefined,
});

const isOnMainThread = ({ engine }: Rules): boolean => engine?.module === null;

/** Nothing ends a promise that an owner's code never settles, so it is given up. */
const orAbort = <Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> =>
  Promise.race([
    work,
    once(signal, 'abort').then(() => Promise.reject(new Error(String(signal.reason)))),
  ]);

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

  levelsFor({ seats, botLevels, uci }: Rules): readonly BotLevel[] {
    if (seats.max === 1) return [];
    return uci && this.#uciEngines ? [...botLevels, 'expert'] : botLevels;
  }

  /** Throws a `DefinitionError` for a game that the threads cannot load from its `module`. */
  async requireModules(types: readonly Rules[]): Promise<void> {
    for (const rules of types) {
      const source = sourceOf(rules);
      if (source.module === undefined) continue;
      const refusal = (flaw: string, cause?: unknown): DefinitionError =>
        new DefinitionError(rules.type, `its module ${source.module} ${flaw}`, { cause });
      const found = await this.#run({ shareKey: '', lane: 'hints' }, this.thinkMs, (signal) =>
        this.#threads.run('signature', source, signal),
      ).catch((cause: unknown) => {
        throw refusal(`cannot be loaded by the bots (${thrownText(cause)})`, cause);
      });
      if (found !== tasks.signatureOf(rules))
        throw refusal(
          'exports another game of that type, with another format, bots, hint or review',
        );
    }
  }

  choose(turn: ChooseRequest): Promise<Tagged> {
    const { rules, observation, level, elo, shareKey } = turn;
    // A lane for each kind of bot, so that one which answers at once does not wait for every slow one.
    const lane: Lane = turn.isExhibition ? 'exhibitions' : `opponents ${rules.type} ${level}`;
    const ms = Math.min(this.thinkMs, turn.paceMs ?? Infinity);
    const { uci, engine } = rules;
    return this.#run({ shareKey, lane, signal: turn.signal }, ms, async (signal) => {
      if (level === 'expert' && uci && this.#uciEngines) {
        const answer = await this.#uciEngines.search(uci.position(observation), ms, signal, {
          elo,
        });
        return uci.move(observation, answer.bestMove, answer.centipawns);
      }
      const played = levelPlayedBy(engine, level);
      const seed = freshSeed();
      if (played === undefined)
        return pick(wholeMovesIn(rules, observation.legal), quickRandom(seed));
      return this.#ask(
        'choose',
        rules,
        { ...sourceOf(rules), observation, ms, level: played, seed },
        signal,
      );
    });
  }

  hint(rules: Rules, observation: Observation, shareKey: string): Promise<Hint> {
    const task = { ...sourceOf(rules), observation, ms: this.thinkMs, seed: seedOf(observation) };
    return this.#run({ shareKey, lane: 'hints' }, task.ms, (signal) =>
      this.#ask('hint', rules, task, signal),
    );
  }

  judge(rules: Rules, move: MoveToJudge, shareKey: string): Promise<Attempt> {
    const task = { ...sourceOf(rules), ...move, seed: seedOf(move.observation) };
    return this.#run({ shareKey, lane: 'reviews' }, task.ms, (signal) =>
      this.#ask('judge', rules, task, signal),
    );
  }

  /** Null for a type that no outside engine here can judge. */
  judgeByUci(
    { uci }: Rules,
    { observation, played, ms }: MoveToJudge,
    shareKey: string,
  ): Promise<Attempt> | null {
    const engines = this.#uciEngines;
    if (!uci || !engines) return null;
    const nodes = Math.max(UCI_NODES.least, ms * UCI_NODES.perMs);
    return this.#run({ shareKey, lane: 'reviews' }, ms, async (signal) => ({
      judgement: await uci.judge(observation, played, (onlyMove) =>
        engines.search(uci.position(observation), { nodes }, signal, { onlyMove }),
      ),
      usedShare: 1,
    }));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#running.forEach((running) => running.abort());
    this.#uciEngines?.close();
    await this.#threads.close();
  }

  #ask<Name extends 'choose' | 'hint' | 'judge'>(
    name: Name,
    rules: Rules,
    task: TaskOf<Name>,
    signal: AbortSignal,
  ): Promise<ResultOf<Name>> {
    if (!isOnMainThread(rules)) return this.#threads.run(name, task, signal);
    const run = tasks[name] as (rules: Rules, task: TaskOf<Name>) => Promise<ResultOf<Name>>;
    const brief = { ...task, ms: Math.min(task.ms, MAIN_THREAD_MS) };
    return orAbort(
      nextTurn().then(() => run(rules, brief)),
      signal,
    );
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
