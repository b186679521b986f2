import { firstSideOf, gamesOf, isBye } from '../pairing.js';
import type { GameResult, Pairing, Plan, Side } from '../tournament.js';

/** Which of a pairing's entrants has `seat` in its game `number`. It also gives a side's seat. */
export const sideAt = (number: number, seat: number): Side =>
  firstSideOf(number) === seat ? 0 : 1;

/** A pairing and its games, kept so that one more game costs the same however many it has had. */
export class Board implements Pairing {
  readonly round: number;
  readonly board: number;
  readonly entrants: readonly number[];
  readonly results: (GameResult | null)[];
  /** Game 1 is at index 0, as in `results`. One that was never played here has no id. */
  readonly gameIds: (string | undefined)[] = [];
  readonly #plan: Plan;
  readonly #running = new Map<number, string>();
  readonly #byOrganiser: number[] = [];
  #decidedCount: number;
  #gameCount: number;
  /** Every game before this one has begun, or has a result. */
  #nextNumber = 1;

  constructor(plan: Plan, pairing: Pairing) {
    this.round = pairing.round;
    this.board = pairing.board;
    this.entrants = pairing.entrants;
    this.results = [...pairing.results];
    this.#plan = plan;
    this.#decidedCount = pairing.results.filter((result) => result !== null).length;
    this.#gameCount = isBye(pairing) ? 0 : gamesOf(plan, pairing).length;
  }

  /** The play-off games that have come due are among them. */
  get gameCount(): number {
    return this.#gameCount;
  }

  get decidedCount(): number {
    return this.#decidedCount;
  }

  get isDecided(): boolean {
    return this.#decidedCount >= this.#gameCount;
  }

  /** The id of each game that has begun and has no result, by its number. */
  get running(): ReadonlyMap<number, string> {
    return this.#running;
  }

  resultOf(number: number): GameResult | null {
    return this.results[number - 1] ?? null;
  }

  hasBegun(number: number): boolean {
    return this.gameIds[number - 1] !== undefined || this.resultOf(number) !== null;
  }

  isByOrganiser(number: number): boolean {
    return this.#byOrganiser.includes(number);
  }

  /** The numbers of up to `count` games that have yet to begin. */
  upcoming(count = Infinity): number[] {
    while (this.hasBegun(this.#nextNumber)) this.#nextNumber += 1;
    const numbers: number[] = [];
    for (let next = this.#nextNumber; next <= this.#gameCount && numbers.length < count; next += 1)
      if (!this.hasBegun(next)) numbers.push(next);
    return numbers;
  }

  begin(number: number, gameId: string): void {
    this.gameIds[number - 1] = gameId;
    this.#running.set(number, gameId);
  }

  record(number: number, result: GameResult, isByOrganiser = false): void {
    if (this.resultOf(number) === null) this.#decidedCount += 1;
    if (isByOrganiser && !this.isByOrganiser(number)) this.#byOrganiser.push(number);
    while (this.results.length < number) this.results.push(null);
    this.results[number - 1] = result;
    this.#running.delete(number);
    // Only now can a play-off have come due, or have been corrected away.
    if (this.#decidedCount >= this.#plan.gamesPerPairing)
      this.#gameCount = gamesOf(this.#plan, this).length;
  }
}
