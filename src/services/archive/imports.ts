// Turns a PGN file into games, one commit each, while other games go on.
import { hash } from 'node:crypto';
import { FairQueue } from '../../bots/fair-queue.js';
import { headerOf } from '../../domain/games/chess/pgn/header.js';
import {
  readPgn,
  type Fault,
  type Steps,
  type WrittenGame,
} from '../../domain/games/chess/pgn/read.js';
import { replay, type Replayed } from '../../domain/games/chess/pgn/replay.js';
import { NO_TOKEN, type Change, type Game, type Visibility } from '../../domain/core/game.js';
import { guest } from '../../domain/core/player.js';
import type { GameView } from '../../domain/core/view.js';
import { gameViewFor } from '../core/caller.js';
import type { Context } from '../context.js';
import type { KeyedRequest } from '../core/idempotency.js';
import { paced } from './import-pacing.js';
import { KeyedQueue } from '../core/keyed-queue.js';
import type { NewGames } from '../lobby/new-games.js';
import { invalidField, problem } from '../core/problem.js';
import { RateLimiter } from '../core/rate-limiter.js';

type ImportOrder = Readonly<{ pgn: string; visibility: Visibility }>;

/** About the game at `index` in the file, from 0. */
export type Remark = Readonly<{ index: number; detail: string }>;

export type Imported = Readonly<{ items: GameView[]; errors: Remark[]; warnings: Remark[] }>;

export const MAX_IMPORT_BYTES: number = 1024 * 1024;
export const MAX_IMPORT_GAMES = 10_000;

// One that waits holds only its file. One that is worked on also holds its games and its answer.
const QUEUE_LIMITS = { perKey: 16, total: 64, tasks: 'imports at once', key: 'from one address' };
const WORKED_ON_AT_ONCE = 4;

// An address may import as much as its requests could store: a roll writes about five rows.
const ROWS_PER_REQUEST = 5;
const WINDOW_MINUTES = 10;
const ROWS_PER_GAME = 5;

const TYPE = 'chess';

const remark = (index: number, line: number, text: string): Remark => ({
  index,
  detail: `Game ${index + 1}, line ${line}: ${text}`,
});

export class Imports {
  readonly #context: Context;
  readonly #newGames: NewGames;
  // Imports take turns, so that many slow the other games no more than one does.
  readonly #turns = new KeyedQueue();
  readonly #byAddress = new KeyedQueue(QUEUE_LIMITS);
  readonly #slots = new FairQueue(WORKED_ON_AT_ONCE);
  readonly #storedRows: RateLimiter;
  #isClosed = false;

  constructor(context: Context, newGames: NewGames, requestsPerMinute: number) {
    this.#context = context;
    this.#newGames = newGames;
    const limit = {
      max: requestsPerMinute * WINDOW_MINUTES * ROWS_PER_REQUEST,
      windowMs: WINDOW_MINUTES * 60_000,
      description: `imported plies in ${WINDOW_MINUTES} minutes from one address, where a game counts ${ROWS_PER_GAME} more`,
    };
    this.#storedRows = new RateLimiter(limit, context);
  }

  import(order: ImportOrder, keyed: KeyedRequest | null, address: string): Promise<Imported> {
    return this.#byAddress.run(address, async () => {
      // A file that is begun is imported whole, even past the limit, and so is its retry.
      if (!(await this.#context.idempotency.wasUsed(keyed))) await this.#storedRows.take(address);
      return this.#slots.run(address, () => this.#importFile(order, keyed, address));
    });
  }

  async #importFile(
    order: ImportOrder,
    keyed: KeyedRequest | null,
    address: string,
  ): Promise<Imported> {
    const games = await this.#read(order.pgn);
    const fileKey = keyed && { ...keyed, body: [hash('sha256', order.pgn), order.visibility] };
    await this.#claim(fileKey);
    return this.#importEach(games, order.visibility, fileKey, address);
  }

  /** Ends the imports under way after their current game, for a server that is stopping. */
  close(): void {
    this.#isClosed = true;
  }

  #inTurn<Result>(steps: Steps<Result>): Promise<Result> {
    return this.#turns.run(TYPE, () => paced(steps));
  }

  async #read(pgn: string): Promise<WrittenGame[]> {
    const games = await this.#inTurn(readPgn(pgn, MAX_IMPORT_GAMES));
    if (games.length === 0)
      throw invalidField('', 'The body holds no PGN game. With curl, send --data-binary @FILE.');
    if (games.length > MAX_IMPORT_GAMES)
      throw problem('too-large', `A file may hold at most ${MAX_IMPORT_GAMES} games. Split it.`);
    return games;
  }

  /** Ties the key to this file, so that another file under it is refused before any game is kept. */
  async #claim(fileKey: KeyedRequest | null): Promise<void> {
    if (fileKey === null) return;
    const { idempotency, store } = this.#context;
    await idempotency.once<null, void>(fileKey, {
      attempt: (receiptFor) => store.commit(receiptFor(null)),
      replay: () => Promise.resolve(),
    });
  }

  async #importEach(
    games: readonly WrittenGame[],
    visibility: Visibility,
    fileKey: KeyedRequest | null,
    address: string,
  ): Promise<Imported> {
    const imported: Imported = { items: [], errors: [], warnings: [] };
    for (const [index, written] of games.entries()) {
      if (this.#isClosed) {
        throw problem(
          'unavailable',
          `The server stopped before game ${index + 1}. Send the rest, or the same file with the same Idempotency-Key.`,
        );
      }
      const result = await this.#inTurn(this.#replay(written, visibility));
      if ('fault' in result) {
        imported.errors.push(remark(index, result.line, result.fault));
        continue;
      }
      const gameKey = fileKey && { ...fileKey, route: `${fileKey.route}#${index}` };
      const game = await this.#store(result.change, gameKey);
      const isNew = game === result.change.game;
      if (isNew) await this.#storedRows.charge(address, game.version + ROWS_PER_GAME);
      imported.items.push(gameViewFor(this.#context.catalog, game, []));
      imported.warnings.push(...result.warnings.map((text) => remark(index, written.line, text)));
    }
    return imported;
  }

  *#replay(written: WrittenGame, visibility: Visibility): Steps<Replayed | Fault> {
    const rules = this.#context.catalog.rulesOf(TYPE);
    const header = written.fault ?? headerOf(rules, written);
    if ('fault' in header) return header;
    const { game, entries } = this.#newGames.draw({
      type: TYPE,
      options: header.options,
      players: header.names.map((name) => ({ ...guest(name), holder: NO_TOKEN })),
      visibility,
      clock: null,
      rated: false,
      wallet: false,
    });
    return yield* replay(rules, { game: { ...game, practice: true }, entries }, written);
  }

  /** Each game commits with a receipt of its own, so a retry adds only the games that are missing. */
  #store(change: Change, gameKey: KeyedRequest | null): Promise<Game> {
    const { games, idempotency } = this.#context;
    return idempotency.once<string, Game>(gameKey, {
      async attempt(receiptFor) {
        await games.add({ change, also: receiptFor(change.game.id) });
        return change.game;
      },
      replay: (gameId) => games.get(gameId),
    });
  }
}
