// The user's engine. Each of its failures is a line for them.
import { UciEngines, type ThinkingTime } from '../../bots/uci.js';
import type { Game } from '../../client/index.js';
import { answerWith } from '../../domain/games/chess/answers.js';
import type { Move } from '../../domain/games/chess/schemas.js';
import { uci } from '../../domain/games/chess/uci.js';
import { CommandError } from '../command-error.js';

export type ChessGame = Extract<Game, { type: 'chess' }>;

type Answer = Awaited<ReturnType<UciEngines['search']>>;

/** How far past its time an engine is given up. It covers loading on a busy machine. */
const OVERRUN_MS = 15_000;

// Here the engine is the job, and has no API beside it to yield to.
const NICENESS = 0;

const longestMs = (time: ThinkingTime): number =>
  typeof time === 'number' ? time : Math.max(time.white, time.black);

function failureOf(error: unknown, where: string): string {
  const { cause = error } = error as Error;
  const { code, syscall } = cause as NodeJS.ErrnoException;
  if (!syscall?.startsWith('spawn')) return `ended without giving a move ${where}`;
  return code === 'ENOENT' ? 'was not found' : `cannot be run (${code})`;
}

export class ChessEngine {
  readonly #path: string;
  readonly #engines: UciEngines;
  readonly #searches = new Set<AbortController>();
  #isClosed = false;

  constructor(path: string) {
    this.#path = path;
    this.#engines = new UciEngines(path, NICENESS);
  }

  async requireWorking(): Promise<void> {
    await this.#search('startpos', 1, 'on a trial position');
  }

  /** It takes a draw where the server's own bots would, by the engine's score. */
  async choose(game: ChessGame, time: ThinkingTime): Promise<Move> {
    const { id, state: view, options, you } = game;
    const observation = { seat: view.turn, options, view, legal: you?.legal ?? [] };
    const where = `in game ${id}`;
    const { bestMove, centipawns } = await this.#search(uci.position(observation), time, where);
    try {
      return answerWith(observation, bestMove, centipawns);
    } catch {
      const move = JSON.stringify(bestMove);
      throw this.#error(`chose ${move}, which is not legal ${where}: ${view.fen}`);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#searches.forEach((search) => search.abort());
    this.#engines.close();
  }

  async #search(position: string, time: ThinkingTime, where: string): Promise<Answer> {
    if (this.#isClosed) throw this.#error('has been stopped.');
    const search = new AbortController();
    const timer = setTimeout(() => search.abort(), longestMs(time) + OVERRUN_MS);
    this.#searches.add(search);
    try {
      return await this.#engines.search(position, time, search.signal);
    } catch (error) {
      if (search.signal.aborted) throw this.#error(`gave no move in time ${where}.`);
      throw this.#error(`${failureOf(error, where)}.`);
    } finally {
      clearTimeout(timer);
      this.#searches.delete(search);
    }
  }

  #error(what: string): CommandError {
    return new CommandError(`The engine ${this.#path} ${what}`);
  }
}
