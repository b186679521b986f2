// The properties that every game type must have. Each throws where a played game lacks it.
import { isDeepStrictEqual } from 'node:util';
import { seatsToAct } from '../domain/core/entries.js';
import { isOver, type Game } from '../domain/core/game.js';
import { isSameJson } from '../domain/core/json.js';
import { pick } from '../domain/core/random.js';
import { isRefusal, seatsWhere, type Seat, type Tagged } from '../domain/core/rules.js';
import { act, actOrThrow, offeredMoves, randomOf, startGame, type Played } from './random-play.js';

type Property = (played: Played) => void;

export function ensure(condition: boolean, failure: string): asserts condition {
  if (!condition) throw new Error(failure);
}

const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

const impure = (what: string): string =>
  `${what} comes out otherwise the second time. Rules must be pure, and take all chance from random.`;

export const seatsOf = ({ players }: Game): Seat[] => [...players.keys()];

function ends({ steps, last }: Played): void {
  const { status, outcome } = last.position;
  ensure(
    status === 'finished' && outcome !== null,
    `The game has not ended after ${steps.length} random moves.`,
  );
  const { result, winners, places } = outcome;
  const firsts = seatsWhere(places, (place) => place === 1);
  ensure(
    places.length === last.players.length &&
      firsts.length > 0 &&
      isSameJson(winners, result === 'win' ? firsts : []),
    `The outcome ${JSON.stringify(outcome)} does not place every seat, with the winners first.`,
  );
}

function acceptsWhatItOffers({ plan, steps }: Played): void {
  for (const { game, action } of steps) {
    const legal = throughJson(offeredMoves(plan, game, action.seat));
    ensure(legal.length > 0, `Seat ${action.seat} is to act, and has no legal move.`);
    for (const move of legal)
      actOrThrow(plan, game, { ...action, move: plan.rules.schemas.move.parse(move) });
  }
}

export function strayMovesOf({ plan, steps }: Played): Tagged[] {
  // What is legal at one point of a game is often not at another.
  const made = steps.flatMap(({ action }) => action.move ?? []);
  const strays = plan.strayMoves.length > 0 ? plan.strayMoves : made;
  return strays.map((move) => plan.rules.schemas.move.parse(move));
}

/** Tries stray moves for every seat at every point. Gives how many were refused as illegal. */
export function tryStrayMoves(played: Played): number {
  const { plan, seed, steps, last } = played;
  const random = randomOf(seed, 'strays');
  const strays = strayMovesOf(played);
  if (strays.length === 0) return 0;

  let illegalMoves = 0;
  for (const game of [...steps.map((step) => step.game), last]) {
    for (const seat of seatsOf(game)) {
      const move = pick(strays, random);
      const result = act(plan, game, { seat, move });
      const mayAct = seatsToAct(plan.rules, game.position).includes(seat);
      if (mayAct && !isRefusal(result)) continue;
      const turnCode = isOver(game) ? 'game-over' : 'not-your-turn';
      ensure(
        isRefusal(result) &&
          result.refused === (mayAct ? 'illegal-move' : turnCode) &&
          typeof result.reason === (mayAct ? 'string' : 'undefined') &&
          /\p{L}/u.test(result.detail),
        `Seat ${seat}'s ${JSON.stringify(move)} is not refused with a reason and a sentence.`,
      );
      if (mayAct) illegalMoves += 1;
    }
  }
  return illegalMoves;
}

function survivesJson({ plan, steps }: Played): void {
  for (const { game, action, change } of steps) {
    const { format } = game.position.state as Readonly<{ format?: number }>;
    ensure(format !== undefined && format > 0, 'The state has no format number.');
    ensure(
      isDeepStrictEqual(throughJson(change), change),
      `Entry ${change.game.version} is not plain JSON.`,
    );
    ensure(
      isDeepStrictEqual(act(plan, throughJson(game), action), change),
      `Entry ${change.game.version} comes out otherwise from the stored state.`,
    );
  }
}

function replays({ plan, seed, start, steps }: Played): void {
  let replayed = startGame(plan, seed);
  ensure(isDeepStrictEqual(replayed, start), impure('Entry 0'));
  for (const { action, change } of steps) {
    const next = act(plan, replayed.game, action);
    ensure(
      !isRefusal(next) && isDeepStrictEqual(next, change),
      impure(`Entry ${change.game.version}`),
    );
    replayed = next;
  }
}

function showsOnlyWhatIsNamed({ plan: { rules }, steps, last }: Played): void {
  for (const { change, action } of steps) {
    for (const viewer of [null, action.seat, (action.seat + 1) % last.players.length]) {
      const view = throughJson(rules.view(change.game.position.state, viewer));
      const events = throughJson(
        change.entries
          .flatMap((entry) => entry.events)
          .flatMap((event) => rules.viewEvent(event, viewer) ?? []),
      );
      const named = [
        rules.schemas.view.parse(view),
        ...events.map((event) => rules.schemas.event.parse(event)),
      ];
      ensure(
        isSameJson(named, [view, ...events]),
        `Entry ${change.game.version} shows a field that the schemas do not name.`,
      );
    }
  }
}

function timesOut({ plan: { rules }, seed, steps }: Played): void {
  if (rules.takesNoClock) return;
  const [random, twin] = [randomOf(seed, 'time-outs'), randomOf(seed, 'time-outs')];
  for (const { game, action } of steps) {
    const step = rules.timeOut(game.position.state, action.seat, random);
    ensure(
      isDeepStrictEqual(rules.timeOut(game.position.state, action.seat, twin), step),
      impure(`A time-out after entry ${game.version}`),
    );
    const turn = rules.status(step.state);
    ensure('outcome' in turn || turn.toAct.length > 0, 'After a time-out, nobody is to act.');
  }
}

export const PROPERTIES: Readonly<Record<string, Property>> = {
  'gives the same game for the same seed and moves': replays,
  'ends, with a place for every seat': ends,
  'accepts every move that it offers, as it is offered': acceptsWhatItOffers,
  'says why it refuses, and changes nothing': (played) => void tryStrayMoves(played),
  'keeps its state through JSON': survivesJson,
  'shows each viewer only what its schemas name': showsOnlyWhatIsNamed,
  'goes on or ends when a seat runs out of time': timesOut,
};
