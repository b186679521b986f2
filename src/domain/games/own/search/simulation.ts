// Plays imagined games on from the seat's turn. Each of them is a trial.
import type { Chance, GameType } from '../../../core/define-game.js';
import { hidesState } from '../../../core/game-defaults.js';
import { chanceOf, pick } from '../../../core/random.js';
import { RulesFault } from '../../../core/rules-fault.js';
import type { Seat, Tagged } from '../../../core/vocabulary.js';
import { guesser } from './guesses.js';
import { byPlace, byPlaceAndMargin, evaluated, WIN, type Rewards } from './rewards.js';
import { Stream } from './stream.js';
import { movesToTry, type SearchTurn } from './turn.js';

/** The budget is looked at more often at first, in case the rules are slow. */
const MOST_STEPS_PER_LOOK = 32;

/** The most moves of a playout. */
const PLAYOUT = { toTheEnd: 2000, ifEndless: 20 };

/** Random play is taken to be endless once so many playouts were cut off, and none has ended. */
const ENDLESS_AFTER = 8;

export class Simulation {
  readonly game: GameType;
  readonly hasSecrets: boolean;
  /** Of the budget, at the last look. */
  usedShare = 0;
  /** Whether all trials share one guess at the secrets. */
  trustsFirstGuess = false;

  readonly #turn: SearchTurn;
  readonly #seats: readonly Seat[];
  readonly #playing: readonly Seat[];
  // Apart, so that trials which choose differently still get the same dice.
  readonly #luck: Stream;
  readonly #choices: Stream;
  readonly #chance: Chance;
  readonly #startingState: () => unknown;

  #trial = 0;
  #turnCount = 0;
  #mover: Seat | null = null;
  #steps = 0;
  #nextLook = 1;
  #cutOffCount = 0;
  #hasEnded = false;

  constructor(game: GameType, turn: SearchTurn) {
    this.game = game;
    this.hasSecrets = hidesState(game);
    this.#turn = turn;
    this.#seats = Array.from({ length: turn.seatCount }, (_, seat) => seat);
    this.#playing = this.#seats.filter((seat) => !turn.left.includes(seat));
    this.#luck = new Stream(turn.random);
    this.#choices = new Stream(turn.random);
    this.#chance = chanceOf(this.#luck);
    this.#startingState = this.hasSecrets ? guesser(game, turn, this.#luck) : () => turn.state;
  }

  get isAlone(): boolean {
    return this.#playing.length === 1;
  }

  /** It stays the same over steps in which chance has no part. */
  get draws(): number {
    return this.#luck.draws;
  }

  /** Whether the steps since `draws` was read would go the same way in every trial. */
  isCertainSince(draws: number): boolean {
    return !this.hasSecrets && this.draws === draws;
  }

  /** Trials of one number get the same secrets and, turn by turn, the same luck. */
  begin(trial: number): unknown {
    this.#trial = trial;
    this.#turnCount = 0;
    this.#mover = null;
    this.#luck.windTo(this.trustsFirstGuess ? 0 : trial, 0);
    return this.#startingState();
  }

  /** Comes before each move of a trial. */
  step(mover: Seat): void {
    this.#steps += 1;
    if (this.#steps === this.#nextLook) {
      this.usedShare = this.#turn.budget.usedShare();
      this.#nextLook += Math.min(this.#steps, MOST_STEPS_PER_LOOK);
    }
    if (mover === this.#mover) return;
    this.#mover = mover;
    this.#turnCount += 1;
    this.#luck.windTo(this.#trial, this.#turnCount);
    this.#choices.windTo(this.#trial, this.#turnCount);
  }

  /** Which of several seats is the first to act is a matter of chance. */
  moverIn(state: unknown): Seat {
    const seats = this.game.toAct(state);
    const mover = seats[seats.length > 1 ? this.#luck.below(seats.length) : 0];
    if (mover !== undefined) return mover;
    throw new RulesFault(this.game.type, 'toAct gave no seat in a game without a result');
  }

  anyBelow(bound: number): number {
    return this.#choices.below(bound);
  }

  after(state: unknown, move: Tagged, seat: Seat): unknown {
    return this.game.apply(state, move, { seat, random: this.#chance }).state;
  }

  /** Null while the game goes on. */
  ending(state: unknown): Rewards | null {
    const result = this.game.result(state);
    return result ? byPlace(result.scores, this.#playing) : null;
  }

  /** A seat that plays alone has no win to stop at, since a higher score may be had. */
  isWin(reward: number): boolean {
    return reward === WIN && !this.isAlone;
  }

  /** Plays at random from an unfinished game, or asks `evaluate`. Null if time runs out on the way. */
  playOut(start: unknown, firstMover: Seat): Rewards | null {
    const { game } = this;
    let state = start;
    for (let count = 0, limit = this.#playoutLimit(); count < limit; count += 1) {
      if (this.usedShare >= 1) return null;
      const mover = count === 0 ? firstMover : this.moverIn(state);
      this.step(mover);
      state = this.after(state, pick(movesToTry(game, state, mover), this.#choices), mover);
      const result = game.result(state);
      if (result) {
        this.#hasEnded = true;
        return byPlaceAndMargin(result.scores, this.#playing);
      }
    }
    this.#cutOffCount += 1;
    return this.#seats.map((seat) =>
      game.evaluate && this.#playing.includes(seat) ? evaluated(game, state, seat) : 0,
    );
  }

  #playoutLimit(): number {
    const isEndless = !this.#hasEnded && this.#cutOffCount >= ENDLESS_AFTER;
    // A lone seat's score is not on the scale of `evaluate`, so it plays to the end where it can.
    if (this.game.evaluate && (isEndless || !this.isAlone)) return 0;
    return isEndless ? PLAYOUT.ifEndless : PLAYOUT.toTheEnd;
  }
}
