import { isWithdrawn, type EntrantStatus, type Plan } from '../tournament.js';
import type { TournamentState, TournamentStatus } from '../tournament.js';
import { Board, sideAt } from './board.js';
import type { Line, LoggedEntrant, OutcomeLine, Place, ResultLine, StoredPlayer } from './lines.js';

/** Game `number` of a board. */
export type BoardGame = Readonly<{ board: Board; number: number }>;

/**
 * What a tournament's lines add up to. It is changed in place, one line at a time, so that a
 * result costs the same at the end of a long tournament as at its start.
 */
export class TournamentLog {
  /** How many lines it has had. */
  version = 0;
  status: TournamentStatus = 'open';
  /** From the start on it has the number of rounds, which late entries then do not change. */
  plan: Plan;
  startedAt: number | null = null;
  endedAt: number | null = null;
  /** When it was started, or last had a result. */
  activeAt: number | null = null;
  correctionCount = 0;
  /** Whoever has ever entered, by their number less 1. */
  readonly entries: StoredPlayer[] = [];
  /** By number, in order. One who withdrew before the start is not among them. */
  readonly entrants: Map<number, LoggedEntrant> = new Map();
  /** The boards of the current round that are not decided. */
  readonly openBoards: Set<Board> = new Set();
  readonly #rounds: Map<number, Board>[] = [];
  readonly #games = new Map<string, BoardGame>();

  constructor({ format, rounds, gamesPerPairing }: Plan) {
    this.plan = { format, rounds, gamesPerPairing };
  }

  get round(): number {
    return this.#rounds.length;
  }

  get isOver(): boolean {
    return this.endedAt !== null;
  }

  boardsOf(round: number): Board[] {
    return [...(this.#rounds[round - 1]?.values() ?? [])];
  }

  boardAt({ round, board }: Omit<Place, 'number'>): Board | undefined {
    return this.#rounds[round - 1]?.get(board);
  }

  openBoardOf(entrant: number): Board | undefined {
    return [...this.openBoards].find(({ entrants }) => entrants.includes(entrant));
  }

  gameWith(gameId: string): BoardGame | undefined {
    return this.#games.get(gameId);
  }

  entrantsAt(board: Board): LoggedEntrant[] {
    return board.entrants.flatMap((number) => this.entrants.get(number) ?? []);
  }

  /** Plain data for pairing and standings. With its pairings, it takes time for every game so far. */
  toState({ withPairings } = { withPairings: true }): TournamentState {
    const boards = withPairings ? this.#rounds.flatMap((round) => [...round.values()]) : [];
    return {
      ...this.plan,
      round: this.round,
      entrants: [...this.entrants.values()],
      pairings: boards.map(({ round, board, entrants, results }) => ({
        round,
        board,
        entrants,
        results: [...results],
      })),
    };
  }

  add(line: Line, at: number): void {
    this.version += 1;
    // A game can end between the decision to stop and its own abandonment, and then does not count.
    if (this.isOver && !(line.kind === 'result' && line.isCorrection)) return;
    if (['started', 'outcome', 'result'].includes(line.kind)) this.activeAt = at;
    switch (line.kind) {
      case 'entered':
        return this.#enter(line.entrants);
      case 'accepted':
        return this.#setStatus(line.entrant, 'entered');
      case 'withdrawn':
        return this.#setStatus(line.entrant, 'withdrawn');
      case 'started':
        return this.#start(line, at);
      case 'round':
        return this.#addRound(line.pairings.map((pairing) => new Board(this.plan, pairing)));
      case 'game':
        return this.#begin(line, line.gameId);
      case 'outcome':
        return this.#addOutcome(line);
      case 'result':
        return this.#addResult(line);
      case 'ended':
        this.status = line.status;
        this.endedAt = at;
    }
  }

  #enter(entrants: readonly LoggedEntrant[]): void {
    for (const entrant of entrants) {
      this.entries.push(entrant.player);
      this.entrants.set(entrant.number, entrant);
    }
  }

  #setStatus(number: number, status: EntrantStatus): void {
    const entrant = this.entrants.get(number);
    if (entrant === undefined || isWithdrawn(entrant)) return;
    if (status === 'withdrawn' && this.status === 'open') this.entrants.delete(number);
    else this.entrants.set(number, { ...entrant, status });
  }

  #start({ rounds, ratings }: Extract<Line, { kind: 'started' }>, at: number): void {
    this.status = 'running';
    this.startedAt = at;
    this.plan = { ...this.plan, rounds };
    for (const [number, entrant] of this.entrants)
      this.entrants.set(number, { ...entrant, rating: ratings[number] ?? null });
  }

  #addRound(boards: readonly Board[]): void {
    this.#rounds.push(new Map(boards.map((board) => [board.board, board])));
    for (const board of boards) this.#noteIfOpen(board);
  }

  #begin(place: Place, gameId: string): void {
    const board = this.boardAt(place);
    if (board === undefined) return;
    board.begin(place.number, gameId);
    this.#games.set(gameId, { board, number: place.number });
  }

  #addOutcome({ gameId, result, unanswered = [] }: OutcomeLine): void {
    const game = this.#games.get(gameId);
    if (game === undefined) return;
    const { board, number } = game;
    const scores = [result.scores[sideAt(number, 0)], result.scores[sideAt(number, 1)]] as const;
    board.record(number, { scores, how: result.how });
    this.#noteIfOpen(board);
    for (const seat of unanswered) {
      const entrant = this.entrantsAt(board)[sideAt(number, seat)];
      if (entrant?.status === 'invited') this.#setStatus(entrant.number, 'withdrawn');
    }
  }

  #addResult(line: ResultLine): void {
    const board = this.boardAt(line);
    if (board === undefined) return;
    if (line.isCorrection) this.correctionCount += 1;
    board.record(line.number, line.result, line.isByOrganiser);
    this.#noteIfOpen(board);
  }

  #noteIfOpen(board: Board): void {
    if (board.isDecided) this.openBoards.delete(board);
    else this.openBoards.add(board);
  }
}
