// An account that an engine plays for: it answers challenges, and moves when it is to act.
import { FairQueue } from '../../bots/fair-queue.js';
import {
  ParlourError,
  type AccountEvent,
  type Game,
  type ParlourClient,
} from '../../client/index.js';
import type { ChessEngine, ChessGame } from './chess-engine.js';
import { thinkingTime } from './thinking-time.js';

type Needs = Readonly<{
  client: ParlourClient;
  engine: ChessEngine;
  accountId: string;
  tournamentId: string | null;
  moveMs: number | null;
}>;

/** Each search is a process. The tournament's game has one beside these, so challengers cannot delay it. */
const MAX_CASUAL_SEARCHES = 4;

const POLL = { wait: 30, limit: 500 } as const;

const isRefused = (error: unknown, status: number): error is ParlourError =>
  error instanceof ParlourError && error.status === status;

const titleOf = ({ id, players }: Game): string =>
  `${players.map(({ name = '?' }) => name).join(' v ')} (${id})`;

export class ChessBot {
  readonly #needs: Needs;
  readonly #queue = new FairQueue(MAX_CASUAL_SEARCHES);
  /** Aborts with the failure of a turn, or at the end. */
  readonly #stop = new AbortController();
  /** By running game, the latest version for which a move has been begun. */
  readonly #begun = new Map<string, number>();
  #lastEventId: number | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Plays until the tournament ends, or without one for ever. */
  async run(): Promise<void> {
    try {
      // The lists say what there is to do, and the events only when to look.
      let news = new Set<AccountEvent['type']>();
      const mayHave = (type: AccountEvent['type']): boolean => news.size === 0 || news.has(type);
      do {
        if (mayHave('challenge.received')) await this.#answerChallenges();
        for await (const game of this.#needs.client.myGames({ turn: 'mine', type: 'chess' }))
          this.#beginTurn(game);
        news = await this.#waitForNews();
      } while (!(mayHave('tournament.ended') && (await this.#hasTournamentEnded())));
    } catch (error) {
      throw this.#stop.signal.aborted ? this.#stop.signal.reason : error;
    } finally {
      this.#stop.abort();
    }
  }

  /** The types of the next events. None after a quiet spell, or where some were missed. */
  async #waitForNews(): Promise<Set<AccountEvent['type']>> {
    const { client } = this.#needs;
    const { signal } = this.#stop;
    const query = { ...POLL, after: this.#lastEventId };
    const types = new Set<AccountEvent['type']>();
    try {
      for await (const { id, type, gameId } of client.events.list(query, { signal })) {
        this.#lastEventId = id;
        types.add(type);
        if (type === 'game.ended' && gameId !== null && this.#begun.delete(gameId)) {
          const game = await client.game(gameId);
          console.log(`${titleOf(game)}: ${game.message}`);
        }
      }
      return types;
    } catch (error) {
      if (!isRefused(error, 410)) throw error;
      this.#lastEventId = undefined;
      return new Set();
    }
  }

  async #hasTournamentEnded(): Promise<boolean> {
    const { client, tournamentId } = this.#needs;
    if (tournamentId === null) return false;
    const { name, status, endedAt } = await client.tournaments.get(tournamentId);
    if (endedAt !== null) console.log(`${name} is ${status}.`);
    return endedAt !== null;
  }

  async #answerChallenges(): Promise<void> {
    const { client, accountId } = this.#needs;
    for await (const game of client.myGames({ status: 'waiting' })) {
      // A challenge names the account, and a rematch only keeps a seat.
      const isAsked = game.players.some(({ id, reserved }) => reserved || id === accountId);
      if (game.you !== null || !isAsked) continue;
      try {
        const isChess = game.type === 'chess';
        await (isChess ? client.join(game.id) : client.decline(game.id));
        console.log(`${isChess ? 'Accepted' : `Declined ${game.type}:`} ${titleOf(game)}`);
      } catch (error) {
        if (!(error instanceof ParlourError) || error.reason === 'missing-scope') throw error;
        console.log(`Could not answer ${titleOf(game)}: ${error.message}`);
      }
    }
  }

  /** Games go on side by side, since each has a clock of its own. */
  #beginTurn(game: Game): void {
    const isNew = game.version > (this.#begun.get(game.id) ?? -1);
    if (game.type !== 'chess' || !game.you?.legal.length || !isNew) return;
    this.#begun.set(game.id, game.version);
    const move = (): Promise<Game> => this.#move(game);
    const { tournamentId } = this.#needs;
    const isCasual = tournamentId === null || game.tournamentId !== tournamentId;
    (isCasual ? this.#queue.run(game.id, move) : move())
      .then((next) => this.#beginTurn(next))
      .catch((error: unknown) => this.#stop.abort(error));
  }

  async #move(game: ChessGame): Promise<Game> {
    const { client, engine, moveMs } = this.#needs;
    // Where the server cannot tell the time, this machine's is the best guess.
    const now = game.deadline ? await client.time().catch(() => new Date()) : new Date();
    const move = await engine.choose(game, thinkingTime(game, now.getTime(), moveMs));
    try {
      const { signal } = this.#stop;
      return await client.move(game.id, { move, expectedVersion: game.version }, { signal });
    } catch (error) {
      if (!isRefused(error, 409)) throw error;
      return client.game(game.id);
    }
  }
}
