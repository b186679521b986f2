// Looks for leaks in a game of one's own. Only its author knows what is secret.
import type { Chance, GameType } from '../domain/core/define-game.js';
import { guardedGame } from '../domain/games/own/guarded-game.js';
import { differenceOf, isObject, isSameJson } from '../domain/core/json.js';
import type { StoredState } from '../domain/games/own/stored.js';
import { seatsToAct } from '../domain/core/entries.js';
import type { Entry } from '../domain/core/game.js';
import { chanceOf, pick } from '../domain/core/random.js';
import type { Seat, Viewer } from '../domain/core/rules.js';
import { blamedOn } from '../domain/core/rules-fault.js';
import { viewEntry } from '../domain/core/view.js';
import { ensure, seatsOf, strayMovesOf } from './properties.js';
import { randomOf, type Played } from './random-play.js';

/** `viewer` is a seat, or null for a spectator. */
export interface Secrecy<State> {
  /** Values that must not stand, whole, in what `viewer` is shown of `state` and the step to it. */
  secrets?(state: State, viewer: Seat | null): readonly unknown[];
  /** In place of the game's own `redeal`. */
  redeal?(state: State, viewer: Seat | null, random: Chance): State;
}

const STRAYS_AT_A_POINT = 3;

const ownStateAt = ({ position }: Entry): unknown => (position.state as StoredState).own;

const nameOf = (viewer: Viewer): string => (viewer === null ? 'a spectator' : `seat ${viewer}`);

const contains = (shown: unknown, secret: unknown): boolean =>
  isSameJson(shown, secret) ||
  (isObject(shown) && Object.values(shown).some((part) => contains(part, secret)));

const partAt = (whole: unknown, path: readonly string[]): unknown =>
  path.reduce((part, key) => (isObject(part) ? part[key] : undefined), whole);

export function checkSecrecy(game: GameType, played: Played, secrecy: Secrecy<unknown>): void {
  const { plan, seed, start, steps, last } = played;
  const guarded = guardedGame(game);
  const redeal = secrecy.redeal?.bind(secrecy) ?? guarded.redeal?.bind(guarded);
  const random = chanceOf(randomOf(seed, 'redeals'));
  const strays = strayMovesOf(played);
  const strayRandom = randomOf(seed, 'refusals');

  function checkSecrets(entry: Entry, viewer: Viewer): void {
    const state = ownStateAt(entry);
    const { move, events } = viewEntry(plan.rules, entry, viewer);
    const shown = { view: guarded.view(state, viewer), move, events };
    for (const secret of secrecy.secrets?.(state, viewer) ?? []) {
      for (const [part, value] of Object.entries(shown)) {
        ensure(
          !contains(value, secret),
          `At entry ${entry.number}, ${nameOf(viewer)} is shown the secret ${JSON.stringify(secret)} in the ${part}.`,
        );
      }
    }
  }

  function checkRedeal(entry: Entry, viewer: Viewer): void {
    if (redeal === undefined) return;
    const isToAct = viewer !== null && seatsToAct(plan.rules, entry.position).includes(viewer);
    const tried = Array.from({ length: Math.min(strays.length, STRAYS_AT_A_POINT) }, () =>
      pick(strays, strayRandom),
    );
    const shownOf = (state: unknown): object => ({
      view: guarded.view(state, viewer),
      legal: isToAct ? guarded.legalMoves(state, viewer) : [],
      refusals: isToAct ? tried.map((move) => guarded.refusal(state, move, viewer)) : [],
    });
    const before = shownOf(ownStateAt(entry));
    const redealt = redeal(ownStateAt(entry), viewer, random);
    const after = blamedOn('redeal', () => shownOf(redealt));
    const path = differenceOf(before, after);
    if (path === null) return;
    const [was, is] = [before, after].map((shown) => JSON.stringify(partAt(shown, path)));
    throw new Error(
      `At entry ${entry.number}, a redeal changes what ${nameOf(viewer)} is shown: ${path.join('.')} goes from ${was} to ${is}. Either that tells a secret, or redeal deals too much.`,
    );
  }

  for (const entry of [start, ...steps.map(({ change }) => change)].flatMap(
    ({ entries }) => entries,
  )) {
    for (const viewer of [null, ...seatsOf(last)]) {
      checkSecrets(entry, viewer);
      checkRedeal(entry, viewer);
    }
  }
}
