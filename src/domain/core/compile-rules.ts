// Makes the `Rules` that the core runs of a game's definition. It trusts the game, and checks nothing.
import { z } from 'zod';
import type { GameStep, GameType } from './define-game.js';
import { readerOf } from './filed-games.js';
import { defaultsFor, HIDDEN_MOVE, wholeMovesIn, type CompleteGame } from './game-defaults.js';
import { outcomeOf } from './outcome.js';
import { chanceOf, pick, type Random } from './random.js';
import { botLevelsOf, engineOf } from './rules-engine.js';
import { refuse, type Rules, type Seat, type Step, type Tagged } from './rules.js';

/** The core has no record of leavers, so a game must have its own, or be given one. */
export type KeepsLeavers = Required<Pick<GameType, 'leave' | 'hasLeft'>>;

/** Built-in games are also handed their `resource`. */
type Refuser = (
  ...given: [...Parameters<CompleteGame['refusal']>, resource?: unknown]
) => ReturnType<CompleteGame['refusal']>;

const NO_EVENTS: readonly Tagged[] = [];

const stepOf = ({
  state,
  events = NO_EVENTS,
  move,
}: GameStep<unknown, Tagged>): Step<unknown, Tagged> =>
  move === undefined ? { state, events } : { state, events, move };

export function compileRules(definition: GameType & KeepsLeavers): Rules {
  const game = { ...defaultsFor(definition), ...definition };
  const { schemas, fileFormat } = game;
  const refusalOf: Refuser = game.refusal.bind(game);
  const engine = engineOf(game);

  function timeOut(state: unknown, seat: Seat, random: Random): ReturnType<Rules['timeOut']> {
    const turn = { seat, random: chanceOf(random), cause: 'timeout' } as const;
    const move = game.timeoutMove
      ? game.timeoutMove(state, seat)
      : pick(wholeMovesIn(game, game.legalMoves(state, seat)), random);
    if (move === null) return { ...stepOf(game.leave(state, turn)), move };
    const step = stepOf(game.apply(state, move, turn));
    return { ...step, move: step.move ?? move };
  }

  const rules: Rules = {
    type: game.type,
    title: game.title,
    description: game.description,
    seats: { min: game.seats.min, max: game.seats.max },
    isPureLuck: game.isPureLuck ?? false,
    hasPerfectInformation: game.hasPerfectInformation,
    takesTimeBank: game.takesTimeBank ?? false,
    takesNoClock: game.takesNoClock,
    format: game.format,
    schemas: { ...schemas, options: schemas.options ?? z.strictObject({}) },
    csv: game.csv,
    fileFormat: fileFormat && {
      ...fileFormat,
      read: fileFormat.read && readerOf(() => rules, fileFormat.read.bind(fileFormat)),
    },
    engine,
    botLevels: botLevelsOf(engine),

    optionsError: game.optionsError?.bind(game),
    isPractice: game.isPractice.bind(game),
    whyUnrated: game.whyUnrated?.bind(game),
    withEnd: game.withEnd?.bind(game),
    upgrade: game.upgrade?.bind(game),
    setup: (options, seatCount, random) =>
      stepOf(game.setup({ options, seatCount, random: chanceOf(random) })),
    status(state) {
      const result = game.result(state);
      return result === null ? { toAct: game.toAct(state) } : { outcome: outcomeOf(result) };
    },
    apply(state, seat, move, random, resource) {
      const refusal = refusalOf(state, move, seat, resource);
      if (refusal !== null) return refuse(refusal.reason, refusal.detail);
      return stepOf(game.apply(state, move, { seat, random: chanceOf(random) }));
    },
    leave: (state, seat, random, cause) =>
      stepOf(game.leave(state, { seat, random: chanceOf(random), cause })),
    timeOut,
    keepsClockRunning: game.keepsClockRunning?.bind(game),
    hasLeft: game.hasLeft.bind(game),
    legalMoves: game.legalMoves.bind(game),

    view: game.view.bind(game),
    viewOptions: game.viewOptions.bind(game),
    viewMove: (move, mover, viewer) => game.viewMove(move, mover, viewer) ?? HIDDEN_MOVE,
    viewEvent: game.viewEvent.bind(game),
    describe: (event, names, endsGame) => [game.describe(event, names, endsGame)].flat(),
  };
  return rules;
}

/** For a game of ours, which is neither checked in play nor stored with what a spectator saw. */
export const builtInRules = <Options, State, Move extends Tagged, Event extends Tagged, View>(
  game: GameType<State, Move, Event, Options, View, Tagged>,
): Rules<Options, State, Move, Event, View> =>
  compileRules(game as GameType & KeepsLeavers) as Rules<Options, State, Move, Event, View>;
