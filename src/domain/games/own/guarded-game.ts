// Wraps a game of one's own: each function is given frozen values, and its answers are checked.
import { z } from 'zod';
import type { Chance, GameStep, GameTurn, GameType } from '../../core/define-game.js';
import { defaultsFor, wholeMovesIn, type CompleteGame } from '../../core/game-defaults.js';
import { frozen, frozenCopy } from '../../core/json.js';
import { chanceOf, randomFor } from '../../core/random.js';
import type { Seat, Tagged } from '../../core/rules.js';
import { Answers, anyTagged } from './answers.js';
import { guardedOptions, guardedViews, guardedWriting } from './guarded-parts.js';
import { SEAT_LEFT } from './stored.js';

/** For a game that is set up only to be looked at. */
export const TRIAL_SEED: string = '00'.repeat(32);

const MAX_BOUND = 2 ** 32;

/** For a state, and for the events of one step. Every entry stores both. */
const MAX_KILOBYTES = 256;

const isTooLarge = (value: unknown): boolean =>
  Buffer.byteLength(JSON.stringify(value)) > MAX_KILOBYTES * 1000;

const stepSchema = z.strictObject({
  state: z.unknown().nonoptional(),
  events: z.array(anyTagged).optional(),
  move: anyTagged.optional(),
});
const refusalSchema = z.object({ reason: z.string().min(1), detail: z.string().min(1) }).nullable();
const resultSchema = z
  .strictObject({ scores: z.array(z.number()), reason: z.string().min(1).optional() })
  .nullable();

const evaluationSchema = z.number().min(-1).max(1);

export const RESULT_SHAPE = 'null, or { scores } with a number for each seat';

const NO_CHANCE = chanceOf({
  below() {
    throw new Error('A game with hasPerfectInformation has no chance');
  },
});

const checkedChance = (random: Chance): Chance => ({
  ...random,
  below(bound) {
    if (Number.isInteger(bound) && bound >= 1 && bound <= MAX_BOUND) return random.below(bound);
    throw new RangeError(`random.below needs a whole number from 1 to 2^32, not ${bound}`);
  },
});

/** It has no bots, hints or reviews: own-engine.ts guards those. */
export function guardedGame(game: GameType): CompleteGame {
  const answers = new Answers(game);
  const ofOptions = guardedOptions(game, answers);
  const defaults = defaultsFor(game, { ...ofOptions, legalMoves });
  const chanceFor = (random: Chance): Chance =>
    game.hasPerfectInformation ? NO_CHANCE : checkedChance(random);
  const turnFor = (turn: GameTurn): GameTurn => ({ ...turn, random: chanceFor(turn.random) });

  function requireRoom(member: string, state: unknown, before: unknown): void {
    // A game that was stored or written before there was a limit may play on.
    if (isTooLarge(state) && !isTooLarge(before))
      answers.fault(`${member} gave a state of more than ${MAX_KILOBYTES} kB of JSON`);
  }

  function stepOf(member: string, call: () => unknown): GameStep<unknown, Tagged> {
    const given = answers.of(member, call);
    answers.shaped(member, stepSchema, '{ state, events }, and each event needs a type', given);
    const { state, events = [], move } = given as GameStep<unknown, Tagged>;
    if (events.some(({ type }) => type === SEAT_LEFT))
      answers.fault(`${member} gave an event of the type "${SEAT_LEFT}", which is Parlour's`);
    if (isTooLarge(events))
      answers.fault(`${member} gave events of more than ${MAX_KILOBYTES} kB of JSON`);
    return { state, events, move: move && answers.tagged(member, 'shownMove', move) };
  }

  function stepFrom(
    before: unknown,
    member: string,
    call: () => unknown,
  ): GameStep<unknown, Tagged> {
    const step = stepOf(member, call);
    requireRoom(member, step.state, before);
    return step;
  }

  const firstStep: GameType['setup'] = ({ options, seatCount, random }) => {
    const table = { options: frozenCopy(options), seatCount, random: chanceFor(random) };
    return stepOf('setup', () => game.setup(table));
  };

  /** The size of this first state is the author's choice, where another's may be a caller's. */
  function stateByDefault(seatCount: number): unknown {
    const options = game.schemas.options?.parse({}) ?? {};
    const random = chanceOf(randomFor(TRIAL_SEED, 0, null));
    return firstStep({ options, seatCount, random }).state;
  }

  function legalMoves(state: unknown, seat: Seat): Tagged[] {
    const given = answers.of('legalMoves', () => game.legalMoves(frozen(state), seat));
    if (!Array.isArray(given) || given.length === 0)
      return answers.fault(`legalMoves gave no list of moves for seat ${seat}, which is to act`);
    const listed = given.map((move) => answers.tagged('legalMoves', 'shownMove', move));
    if (wholeMovesIn(game, listed).length > 0) return listed;
    return answers.fault('legalMoves gave only kinds of move, and bots need one that is whole');
  }

  const refusal: CompleteGame['refusal'] = (state, move, seat) => {
    if (game.refusal === undefined) return defaults.refusal(state, move, seat);
    return answers.ask(
      'refusal',
      refusalSchema,
      'null, or { reason, detail }',
      () => game.refusal?.(frozen(state), frozen(move), seat) ?? null,
    );
  };

  function timeoutMove(state: unknown, seat: Seat): Tagged | null {
    const given = answers.of('timeoutMove', () => game.timeoutMove?.(frozen(state), seat));
    return given === null ? null : answers.tagged('timeoutMove', 'move', given);
  }

  function upgrade(state: unknown, fromFormat: number): unknown {
    // A copy that is not frozen, since an upgrade may change the state in place.
    const given = answers.of('upgrade', () => game.upgrade?.(structuredClone(state), fromFormat));
    requireRoom('upgrade', given, state);
    return given;
  }

  return {
    type: game.type,
    title: game.title,
    description: game.description,
    seats: game.seats,
    isPureLuck: game.isPureLuck,
    hasPerfectInformation: game.hasPerfectInformation,
    takesTimeBank: game.takesTimeBank,
    takesNoClock: game.takesNoClock,
    format: game.format,
    schemas: game.schemas,
    ...defaults,
    ...ofOptions,
    ...guardedViews(game, answers),
    ...guardedWriting(game, answers),

    setup(table) {
      const step = firstStep(table);
      if (isTooLarge(step.state)) requireRoom('setup', step.state, stateByDefault(table.seatCount));
      return step;
    },
    result: (state) =>
      answers.ask('result', resultSchema, RESULT_SHAPE, () => game.result(frozen(state)) ?? null),
    // Which seats may act is checked in stored-game.ts, which knows who has left.
    toAct: (state) => answers.of('toAct', () => game.toAct(frozen(state))) as Seat[],
    legalMoves,
    refusal,
    apply(state, move, turn) {
      if (turn.cause !== undefined && refusal(state, move, turn.seat) !== null)
        answers.fault(`the move at a time-out, ${JSON.stringify(move)}, is illegal`);
      const step = stepFrom(state, 'apply', () =>
        game.apply(frozen(state), frozen(move), turnFor(turn)),
      );
      if (!step.move && !game.viewMove) answers.tagged('a move in the history', 'shownMove', move);
      return step;
    },
    ...(game.timeoutMove && { timeoutMove }),
    upgrade: game.upgrade && upgrade,
    leave:
      game.leave &&
      ((state, turn) => stepFrom(state, 'leave', () => game.leave?.(frozen(state), turnFor(turn)))),
    hasLeft:
      game.hasLeft &&
      ((state, seat) => answers.flag('hasLeft', () => game.hasLeft?.(frozen(state), seat))),
    keepsClockRunning:
      game.keepsClockRunning &&
      ((move) => answers.flag('keepsClockRunning', () => game.keepsClockRunning?.(frozen(move)))),
    evaluate:
      game.evaluate &&
      ((state, seat) => {
        const given = answers.of('evaluate', () => game.evaluate?.(frozen(state), seat));
        return answers.shaped(
          'evaluate',
          evaluationSchema,
          `a number from -1 to 1, not ${JSON.stringify(given)}`,
          given,
        );
      }),
    redeal:
      game.redeal &&
      ((state, viewer, random) =>
        answers.of('redeal', () => game.redeal?.(frozen(state), viewer, checkedChance(random)))),
  };
}
