// Talks to chess engines, which are programs of their own, by the Universal Chess Interface.
import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { setPriority } from 'node:os';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { IDLE_MS, NICENESS } from './threads.js';

type EngineAnswer = Readonly<{ bestMove: string; centipawns: number }>;

/** Both sides' clocks, for an engine that decides itself how long to think. In milliseconds. */
type Banks = Readonly<{ white: number; black: number; increment: number }>;

/** So many milliseconds, or a share of a bank. */
export type ThinkingTime = number | Banks;

const MATE_CENTIPAWNS = 100_000;

function centipawnsIn(line: string): number | undefined {
  const [, unit, value] = /^info .*\bscore (cp|mate) (-?\d+)/.exec(line) ?? [];
  if (unit === undefined) return undefined;
  return unit === 'cp' ? Number(value) : Math.sign(Number(value)) * MATE_CENTIPAWNS;
}

const withMove = (position: string, move: string): string =>
  position.includes(' moves ') ? `${position} ${move}` : `${position} moves ${move}`;

function goCommand(time: ThinkingTime): string {
  if (typeof time === 'number') return `go movetime ${Math.ceil(time)}`;
  return `go wtime ${time.white} btime ${time.black} winc ${time.increment} binc ${time.increment}`;
}

type Child = ChildProcessByStdio<Writable, Readable, null>;

function startProcess(path: string, niceness: number): Child {
  const child = spawn(path, { stdio: ['pipe', 'pipe', 'ignore'] });
  try {
    if (child.pid !== undefined) setPriority(child.pid, niceness);
  } catch {
    // The server itself runs at a lower priority still, which the engine has inherited.
  }
  return child;
}

class UciEngine {
  readonly #child: Child;
  readonly #lines: AsyncIterator<string>;
  #isReady = false;
  /** The position after the engine's last move. Any that does not go on from it is another game. */
  #lastPosition: string | null = null;
  #failure: unknown;

  constructor(child: Child) {
    this.#child = child;
    const lines = createInterface({ input: this.#child.stdout });
    this.#lines = lines[Symbol.asyncIterator]();
    const fail = (error: unknown): void => {
      this.#failure = error;
      lines.close();
    };
    this.#child.on('error', fail).stdin.on('error', fail);
  }

  get isAlive(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  async search(position: string, time: ThinkingTime): Promise<EngineAnswer> {
    if (!this.#isReady) {
      this.#send('uci');
      while ((await this.#read()) !== 'uciok');
      this.#isReady = true;
    }
    if (!this.#isSameGame(position)) {
      this.#send('ucinewgame');
      this.#send('isready');
      while ((await this.#read()) !== 'readyok');
    }
    this.#send(`position ${position}`);
    this.#send(goCommand(time));
    for (let centipawns = 0; ;) {
      const line = await this.#read();
      const bestMove = /^bestmove (\S+)/.exec(line)?.[1];
      if (bestMove !== undefined) {
        this.#lastPosition = withMove(position, bestMove);
        return { bestMove, centipawns };
      }
      centipawns = centipawnsIn(line) ?? centipawns;
    }
  }

  end(): void {
    this.#child.kill('SIGKILL');
    // A wrapper script's own child would keep the output open, but ends with its input.
    this.#child.stdin.destroy();
    void this.#lines.return?.();
  }

  #isSameGame(position: string): boolean {
    return this.#lastPosition !== null && position.startsWith(this.#lastPosition);
  }

  #send(command: string): void {
    this.#child.stdin.write(`${command}\n`);
  }

  async #read(): Promise<string> {
    const line = await this.#lines.next();
    if (line.done) throw new Error('The chess engine ended.', { cause: this.#failure });
    return line.value.trim();
  }
}

/** Starts an engine for each search that finds none idle, and ends those that stay idle. */
export class UciEngines {
  readonly #path: string;
  readonly #niceness: number;
  readonly #idle = new Map<UciEngine, NodeJS.Timeout>();

  constructor(path: string, niceness: number = NICENESS) {
    this.#path = path;
    this.#niceness = niceness;
  }

  async search(position: string, time: ThinkingTime, signal: AbortSignal): Promise<EngineAnswer> {
    signal.throwIfAborted();
    const engine = this.#takeIdle() ?? new UciEngine(startProcess(this.#path, this.#niceness));
    const end = (): void => engine.end();
    signal.addEventListener('abort', end);
    try {
      const answer = await engine.search(position, time);
      const timer = setTimeout(() => this.#idle.delete(engine) && end(), IDLE_MS);
      this.#idle.set(engine, timer);
      return answer;
    } catch (error) {
      end();
      throw error;
    } finally {
      signal.removeEventListener('abort', end);
    }
  }

  close(): void {
    while (this.#idle.size > 0) this.#takeIdle()?.end();
  }

  #takeIdle(): UciEngine | undefined {
    for (const [engine, timer] of this.#idle) {
      clearTimeout(timer);
      this.#idle.delete(engine);
      if (engine.isAlive) return engine;
    }
    return undefined;
  }
}
