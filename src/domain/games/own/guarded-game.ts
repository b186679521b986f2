// Every call into a game of one's own. It is given frozen values, and its answers are checked.
import { z } from 'zod';
import { shuffled, type Random } from '../../core/random.js';
import { refuse, type Refusal, type Seat, type Tagged, type Viewer } from '../../core/rules.js';
import { RulesFault } from '../../core/rules-fault.js';
import type { Chance, GameResult, GameType } from '../../core/define-game.js';
import { thrownText } from './faults.js';
import { droppedField, frozen, isObject, isSameJson, jsonCopy } from './json.js';
import { HIDDEN_MOVE, SEAT_LEFT } from './stored.js';

export type OwnStep = Readonly<{ state: unknown; events: readonly Tagged[] }>;

const MAX_BOUND = 2 ** 32;

/** For a state, and for the events of one step. Every entry stores both. */
const MAX_KILOBYTES = 256;

const isTooLarge = (value: unknown): boolean =>
  Buffer.byteLength(JSON.stringify(value)) > MAX_KILOBYTES * 1000;

const tagged = z.looseObject({ type: z.string() });
const stepSchema = z.strictObject({
  state: z.unknown().nonoptional(),
  events: z.array(tagged).optional(),
});
const refusalSchema = z.object({ reason: z.string().min(1), detail: z.string().min(1) }).nullable();
const resultSchema = z
  .strictObject({ scores: z.array(z.number()), reason: z.string().min(1).optional() })
  .nullable();

export const chanceOf = (random: Random): Chance => ({
  below(bound) {
    if (Number.isInteger(bound) && bound >= 1 && bound <= MAX_BOUND) return random.below(bound);
    throw new RangeError(`random.below needs a whole number from 1 to 2^32, not ${bound}`);
  },
  shuffled: (items) => shuffled(items, random),
});

export class GuardedGame {
  readonly #game: GameType;

  constructor(game: GameType) {
    this.#game = game;
  }

  fault(breach: string, options?: ErrorOptions): never {
    throw new RulesFault(this.#game.type, breach, options);
  }

  whyUnrated(options: unknown, seatCount: number): string | null {
    const given = this.#call(
      'whyUnrated',
      () => this.#game.whyUnrated?.(frozen(structuredClone(options)), seatCount) ?? null,
    );
    if (given === null || (typeof given === 'string' && given.trim() !== '')) return given;
    return this.fault('whyUnrated must give null, or a sentence');
  }

  setup(options: unknown, seatCount: number, random: Random): OwnStep {
    const table = {
      options: frozen(structuredClone(options)),
      seatCount,
      random: chanceOf(random),
    };
    return this.#step('setup', null, () => this.#game.setup(table));
  }

  apply(state: unknown, move: Tagged, seat: Seat, random: Random): OwnStep {
    const turn = { seat, random: chanceOf(random) };
    return this.#step('apply', state, () => this.#game.apply(frozen(state), frozen(move), turn));
  }

  leave(state: unknown, seat: Seat, random: Random): OwnStep {
    const turn = { seat, random: chanceOf(random) };
    return this.#step('leave', state, () => this.#game.leave?.(frozen(state), turn));
  }

  result(state: unknown, seatCount: number): GameResult | null {
    const given = this.#call('result', () => this.#game.result(frozen(state)) ?? null);
    const { success, data } = resultSchema.safeParse(given);
    if (success && (data === null || data.scores.length === seatCount)) return data;
    return this.fault('result must give null, or { scores } with a number for each seat');
  }

  /** `seats` are those that are still in. */
  toAct(state: unknown, seats: readonly Seat[]): Seat[] {
    const given = this.#call('toAct', () => this.#game.toAct(frozen(state)));
    const toAct = Array.isArray(given) ? seats.filter((seat) => given.includes(seat)) : [];
    if (toAct.length > 0 && toAct.length === (given as unknown[]).length) return toAct;
    return this.fault(
      `toAct gave ${JSON.stringify(given)}, but a game without a result needs a list of one or more of the seats ${seats.join(', ')}`,
    );
  }

  legalMoves(state: unknown, seat: Seat): Tagged[] {
    const given = this.#call('legalMoves', () => this.#game.legalMoves(frozen(state), seat));
    if (!Array.isArray(given) || given.length === 0)
      return this.fault(`legalMoves gave no list of moves for seat ${seat}, which is to act`);
    return given.map((move) => this.#tagged('legalMoves', 'move', move));
  }

  refusal(state: unknown, move: Tagged, seat: Seat): Refusal | null {
    if (this.#game.refusal === undefined) {
      return this.legalMoves(state, seat).some((legal) => isSameJson(legal, move))
        ? null
        : refuse('not-offered', 'This move cannot be made now. Send one of those in you.legal.');
    }
    const { success, data } = refusalSchema.safeParse(
      this.#call('refusal', () => this.#game.refusal?.(frozen(state), frozen(move), seat) ?? null),
    );
    if (!success) return this.fault('refusal must give null, or { reason, detail }');
    return data && refuse(data.reason, data.detail);
  }

  timeoutMove(state: unknown, seat: Seat): Tagged {
    const given = this.#call('timeoutMove', () => this.#game.timeoutMove?.(frozen(state), seat));
    return this.#tagged('timeoutMove', 'move', given);
  }

  view(state: unknown, viewer: Viewer): object {
    const [source, given] = this.#game.view
      ? ['view', this.#call('view', () => this.#game.view?.(frozen(state), viewer))]
      : ['the state, which is shown whole for want of a view,', state];
    const view = this.#fitting(source, 'view', given);
    return isObject(view) ? view : this.fault(`${source} must be an object`);
  }

  viewEvent(event: Tagged, viewer: Viewer): Tagged | null {
    if (this.#game.viewEvent === undefined) return this.#tagged('an event', 'event', event);
    const shown = this.#call('viewEvent', () => this.#game.viewEvent?.(frozen(event), viewer));
    return shown === null ? null : this.#tagged('viewEvent', 'event', shown);
  }

  viewMove(move: Tagged, mover: Seat, viewer: Viewer): Tagged {
    const game = this.#game;
    if (game.viewMove === undefined) {
      const hasSecrets = game.view !== undefined || game.viewEvent !== undefined;
      return hasSecrets && viewer !== mover ? HIDDEN_MOVE : move;
    }
    const shown = this.#call('viewMove', () => game.viewMove?.(frozen(move), mover, viewer));
    return shown === null ? HIDDEN_MOVE : this.#tagged('viewMove', 'move', shown);
  }

  describe(event: Tagged, names: readonly string[]): string {
    const line = this.#call('describe', () =>
      this.#game.describe?.(event, frozen([...names]), false),
    );
    return typeof line === 'string' ? line : this.fault('describe must give a string');
  }

  #call(member: string, call: () => unknown): unknown {
    let given: unknown;
    try {
      given = call();
    } catch (cause) {
      const text = thrownText(cause);
      const hint = /read.only|not extensible|Cannot delete/.test(text)
        ? ', as it must not change what it is given'
        : '';
      return this.fault(`${member} threw "${text}"${hint}`, { cause });
    }
    if (given instanceof Promise) {
      // Left alone, its rejection would end the process.
      given.catch(() => {});
      return this.fault(`${member} must not be async`);
    }
    if (given === undefined) return this.fault(`${member} returned nothing`);
    return jsonCopy(given, `${member}()`, (cause) => this.fault(`${cause}, which is not JSON`));
  }

  #step(member: string, before: unknown, call: () => unknown): OwnStep {
    const given = this.#call(member, call);
    if (!stepSchema.safeParse(given).success)
      return this.fault(`${member} must give { state, events }, and each event needs a type`);
    const { state, events = [] } = given as Partial<OwnStep>;
    if (events.some(({ type }) => type === SEAT_LEFT))
      return this.fault(`${member} gave an event of the type "${SEAT_LEFT}", which is Parlour's`);
    if (isTooLarge(events))
      return this.fault(`${member} gave events of more than ${MAX_KILOBYTES} kB of JSON`);
    // A state that was stored before there was a limit may play on.
    if (isTooLarge(state) && !isTooLarge(before))
      return this.fault(`${member} gave a state of more than ${MAX_KILOBYTES} kB of JSON`);
    return { state, events };
  }

  /** A field that no schema names may be a secret, so it is a fault and not passed over. */
  #fitting(source: string, schema: 'move' | 'event' | 'view', value: unknown): unknown {
    const { success, data, error } = this.#game.schemas[schema].safeParse(value);
    if (!success) {
      const [issue] = error.issues;
      const where = issue?.path.length ? `${issue.path.join('.')}: ` : '';
      return this.fault(`${source} does not fit schemas.${schema} (${where}${issue?.message})`);
    }
    const field = droppedField(value, data);
    if (field === null) return data;
    return this.fault(`${source} has the field "${field}", which schemas.${schema} does not name`);
  }

  #tagged(source: string, schema: 'move' | 'event', value: unknown): Tagged {
    const fitting = this.#fitting(source, schema, value);
    if (isObject(fitting) && typeof fitting.type === 'string') return fitting as Tagged;
    return this.fault(`${source} gave ${JSON.stringify(value)}, but each ${schema} needs a type`);
  }
}
