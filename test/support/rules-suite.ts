// The properties that every game type must have, over seeded random play.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isOver, seatsToAct } from '../../src/domain/game.js';
import { play, resign } from '../../src/domain/turns.js';
import { isRefusal } from '../../src/domain/rules.js';
import { viewGame } from '../../src/domain/view.js';
import { accepted, newGame, OCCASION, seedFrom } from './domain.js';

const MAX_ENTRIES = 5_000;
const RESIGNS_ONE_IN = 50;

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Rules that change their input then throw. */
function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

const act = (rules, game, { seat, move, words }) =>
  move === null
    ? resign(rules, game, [seat], OCCASION)
    : play(rules, game, { seat, move }, { ...OCCASION, words });

/** Plays at random, now and then resigning. Gives each game on the way, and what was done in it. */
function playAtRandom(rules, { choices, ...setup }, { wholeMoves, words }) {
  const numbers = choices[Symbol.iterator]();
  const pick = (items) => items[numbers.next().value % items.length];
  const steps = [];
  let game = frozen(newGame(rules, setup));
  while (!isOver(game) && steps.length < MAX_ENTRIES) {
    const seat = pick(seatsToAct(rules, game.position));
    const resigns = numbers.next().value % RESIGNS_ONE_IN === RESIGNS_ONE_IN - 1;
    const { state } = game.position;
    const moves = () => wholeMoves(rules.legalMoves(state, seat), rules.view(state, seat), seat);
    const action = { seat, move: resigns ? null : pick(moves()), words };
    const change = frozen(accepted(act(rules, game, action)));
    steps.push({ game, action, change });
    game = change.game;
  }
  return { steps, last: game };
}

/**
 * `options` is an arbitrary of the type's options. `strayMoves` is one of well-formed moves,
 * some of which the rules refuse. A type that offers kinds of move gives `wholeMoves`, which makes
 * moves of them from what the seat sees. A game of words gives its `words`.
 */
export function checkRules(rules, given) {
  const { options, strayMoves, runs = 40, wholeMoves = (legal) => legal, words } = given;
  const setups = fc.record({
    options,
    seats: fc.integer(rules.seats),
    seed: fc.nat().map(seedFrom),
    choices: fc.infiniteStream(fc.noBias(fc.nat())),
  });

  const forAllGames = (check) =>
    fc.assert(
      fc.property(setups, strayMoves, (setup, strayMove) =>
        check({ ...playAtRandom(rules, setup, { wholeMoves, words }), setup, strayMove }),
      ),
      { seed: 20, numRuns: runs },
    );

  const seatsOf = (game) => game.players.map((_player, seat) => seat);

  it('ends, with a place for every seat', () => {
    forAllGames(({ last }) => {
      expect(last.position.status).toBe('finished');
      const { result, winners, places } = last.position.outcome;
      expect(places).toHaveLength(last.players.length);
      expect(places).toContain(1);
      expect(winners).toEqual(
        result === 'win' ? seatsOf(last).filter((seat) => places[seat] === 1) : [],
      );
    });
  });

  it('accepts every move that it offers, as it is offered', () => {
    forAllGames(({ steps }) => {
      for (const { game, action } of steps) {
        const { you, state } = throughJson(
          viewGame(rules, game, { seats: [action.seat], seat: action.seat }),
        );
        const legal = wholeMoves(you.legal, state, action.seat);
        expect(legal.length).toBeGreaterThan(0);
        const refusals = legal
          .map((move) => act(rules, game, { ...action, move: rules.schemas.move.parse(move) }))
          .filter(isRefusal);
        expect(refusals).toEqual([]);
      }
    });
  });

  it('says why it refuses, and changes nothing', () => {
    let illegalMoves = 0;
    forAllGames(({ steps, last, strayMove }) => {
      for (const game of [...steps.map((step) => step.game), last]) {
        const before = JSON.stringify(game);
        for (const seat of seatsOf(game)) {
          const result = act(rules, game, {
            seat,
            move: rules.schemas.move.parse(strayMove),
            words,
          });
          const mayAct = seatsToAct(rules, game.position).includes(seat);
          if (mayAct && !isRefusal(result)) continue;
          const turnCode = isOver(game) ? 'game-over' : 'not-your-turn';
          expect(result.refused).toBe(mayAct ? 'illegal-move' : turnCode);
          expect(typeof result.reason).toBe(mayAct ? 'string' : 'undefined');
          expect(result.detail).toMatch(/\w/);
          if (mayAct) illegalMoves += 1;
        }
        expect(JSON.stringify(game)).toBe(before);
      }
    });
    expect(illegalMoves).toBeGreaterThan(0);
  });

  it('keeps its state through JSON', () => {
    forAllGames(({ steps }) => {
      for (const { game, action, change } of steps) {
        expect(game.position.state.format).toBeGreaterThan(0);
        expect(throughJson(change)).toStrictEqual(change);
        expect(act(rules, throughJson(game), action)).toEqual(change);
      }
    });
  });

  it('gives the same game for the same seed and moves', () => {
    forAllGames(({ steps, last, setup }) => {
      const replayed = steps.reduce(
        (game, { action }) => accepted(act(rules, game, action)).game,
        newGame(rules, setup),
      );
      expect(replayed).toEqual(last);
    });
  });

  it('shows each viewer only what its schemas name', () => {
    forAllGames(({ steps, last }) => {
      for (const { change, action } of steps) {
        for (const viewer of [null, action.seat, (action.seat + 1) % last.players.length]) {
          const view = rules.view(change.game.position.state, viewer);
          expect(rules.schemas.view.parse(view)).toEqual(view);
          const events = change.entries[0].events.flatMap(
            (event) => rules.viewEvent(event, viewer) ?? [],
          );
          expect(events.map((event) => rules.schemas.event.parse(event))).toEqual(events);
        }
      }
    });
  });
}
