// Turns a file into games, one commit each, while other games go on.
import { hash } from 'node:crypto';
import { FairQueue } from '../../bots/fair-queue.js';
import type { Catalog } from '../../domain/core/catalog.js';
import type { Fault, RecordedGame, Replayed, Steps } from '../../domain/core/file-format.js';
import { NO_TOKEN, type Change, type Game, type Visibility } from '../../domain/core/game.js';
import { guest } from '../../domain/core/player.js';
import type { GameView } from '../../domain/core/view.js';
import type { Writer } from '../../store/core/database.js';
import { gameViewFor, NOBODY } from '../core/caller.js';
import type { Games } from '../core/games.js';
import type { Idempotency, KeyedRequest } from '../core/idempotency.js';
import { KeyedQueue } from '../core/keyed-queue.js';
import { invalidField, problem } from '../core/problem.js';
import { RateLimiter, type RateLimits } from '../core/rate-limiter.js';
import type { Sanctions } from '../core/sanctions.js';
import type { NewGames } from '../lobby/new-games.js';
import { paced } from './import-pacing.js';

type ImportOrder = Readonly<{
  /** The name of a file format that one of the types can read. */
  format: string;
  text: string;
  visibility: Visibility;
  /** The account that imports the file, among whose games these will be. */
  hostId: string | null;
}>;

/** What the games of one file share. */
type Batch = Readonly<{
  type: string;
  visibility: Visibility;
  hostId: string | null;
  fileKey: KeyedRequest | null;
  address: string;
}>;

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

const remark = (index: number, line: number, text: string): Remark => ({
  index,
  detail: `Game ${index + 1}, line ${line}: ${text}`,
});

function requireImportable(games: readonly RecordedGame[], format: string): void {
  if (games.length === 0) {
    const message = `The body holds no ${format.toUpperCase()} game. With curl, send --data-binary @FILE.`;
    throw invalidField('', message);
  }
  if (games.length > MAX_IMPORT_GAMES)
    throw problem('too-large', `A file may hold at most ${MAX_IMPORT_GAMES} games. Split it.`);
}

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  newGames: NewGames;
  sanctions: Sanctions;
  idempotency: Idempotency;
  writer: Writer;
  rateLimits: RateLimits;
  requestsPerMinute: number;
}>;

export class Imports {
  readonly #needs: Needs;
  // Imports take turns, so that many slow the other games no more than one does.
  readonly #turns = new KeyedQueue();
  readonly #byAddress = new KeyedQueue(QUEUE_LIMITS);
  readonly #slots = new FairQueue(WORKED_ON_AT_ONCE);
  readonly #storedRows: RateLimiter;
  #isClosed = false;

  constructor(needs: Needs) {
    this.#needs = needs;
    const limit = {
      max: needs.requestsPerMinute * WINDOW_MINUTES * ROWS_PER_REQUEST,
      windowMs: WINDOW_MINUTES * 60_000,
      description: `imported plies in ${WINDOW_MINUTES} minutes from one address, where a game counts ${ROWS_PER_GAME} more`,
    };
    this.#storedRows = new RateLimiter(limit, needs.rateLimits);
  }

  import(order: ImportOrder, keyed: KeyedRequest | null, address: string): Promise<Imported> {
    return this.#byAddress.run(address, async () => {
      // A file that is begun is imported whole, even past the limit, and so is its retry.
      if (!(await this.#needs.idempotency.wasUsed(keyed))) await this.#storedRows.take(address);
      return this.#slots.run(address, () => this.#importFile(order, keyed, address));
    });
  }

  async #importFile(
    order: ImportOrder,
    keyed: KeyedRequest | null,
    address: string,
  ): Promise<Imported> {
    const { format, text, visibility, hostId } = order;
    if (visibility === 'private' && hostId === null)
      throw invalidField(
        'visibility',
        'A private import needs an account, or nobody could read it.',
      );
    const rules = this.#needs.catalog.types.find(({ fileFormat }) => fileFormat?.name === format);
    if (rules?.fileFormat?.read === undefined) throw new Error(`No game type reads ${format}.`);
    const games = await this.#inTurn(rules.fileFormat.read(text, MAX_IMPORT_GAMES));
    requireImportable(games, format);
    const fileKey = keyed && { ...keyed, body: [hash('sha256', text), visibility] };
    await this.#claim(fileKey);
    return this.#importEach(games, { type: rules.type, visibility, hostId, fileKey, address });
  }

  /** Ends the imports under way after their current game, for a server that is stopping. */
  close(): void {
    this.#isClosed = true;
  }

  #inTurn<Result>(steps: Steps<Result>): Promise<Result> {
    return this.#turns.run('all', () => paced(steps));
  }

  /** Ties the key to this file, so that another file under it is refused before any game is kept. */
  async #claim(fileKey: KeyedRequest | null): Promise<void> {
    if (fileKey === null) return;
    const { idempotency, writer } = this.#needs;
    const key = idempotency.keyOf<null>(fileKey);
    await writer.write(key.receipt(null)).catch((error: unknown) => key.recover(error));
  }

  async #importEach(games: readonly RecordedGame[], batch: Batch): Promise<Imported> {
    const { fileKey, address } = batch;
    const imported: Imported = { items: [], errors: [], warnings: [] };
    for (const [index, recorded] of games.entries()) {
      if (this.#isClosed) {
        throw problem(
          'unavailable',
          `The server stopped before game ${index + 1}. Send the rest, or the same file with the same Idempotency-Key.`,
        );
      }
      const result = await this.#inTurn(this.#replay(recorded, batch));
      if ('fault' in result) {
        imported.errors.push(remark(index, result.line, result.fault));
        continue;
      }
      const gameKey = fileKey && { ...fileKey, route: `${fileKey.route}#${index}` };
      const game = await this.#store(result.change, gameKey);
      const isNew = game === result.change.game;
      if (isNew) await this.#storedRows.charge(address, game.version + ROWS_PER_GAME);
      imported.items.push(gameViewFor(this.#needs.catalog, game, { caller: NOBODY }));
      imported.warnings.push(...result.warnings.map((text) => remark(index, recorded.line, text)));
    }
    return imported;
  }

  *#replay(recorded: RecordedGame, { type, visibility, hostId }: Batch): Steps<Replayed | Fault> {
    if ('fault' in recorded) return recorded;
    const players = recorded.names.map((name) => ({ ...guest(name), holder: NO_TOKEN }));
    const [refusal] = players.flatMap((player) => this.#needs.sanctions.refusalOf(player) ?? []);
    if (refusal !== undefined) return { line: recorded.line, fault: refusal.message };
    const { game, entries } = this.#needs.newGames.draw({
      type,
      options: recorded.options,
      players,
      visibility,
      hostId,
      clock: null,
      rated: false,
      wallet: false,
    });
    return yield* recorded.replay({ game: { ...game, practice: true }, entries });
  }

  /** Each game commits with a receipt of its own, so a retry adds only the games that are missing. */
  async #store(change: Change, gameKey: KeyedRequest | null): Promise<Game> {
    const { games, idempotency } = this.#needs;
    const key = idempotency.keyOf<string>(gameKey);
    try {
      await games.add({ change, also: key.receipt(change.game.id) });
      return change.game;
    } catch (error) {
      return games.get(await key.recover(error));
    }
  }
}
