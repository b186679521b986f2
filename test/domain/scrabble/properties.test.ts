import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isOver } from '../../../src/domain/core/game.js';
import { pick, shuffled } from '../../../src/domain/core/random.js';
import { place } from '../../../src/domain/games/scrabble/placement.js';
import { scrabble } from '../../../src/domain/games/scrabble/rules.js';
import { create } from '../../../src/domain/core/seating.js';
import { resign } from '../../../src/domain/core/turns.js';
import { viewGame } from '../../../src/domain/core/view.js';
import { accepted, newGame, ENTRY_CONTEXT, seedFrom } from '../../support/domain.js';
import { seededRandom } from '../../support/engines.js';
import { movesOf, playsFor, strayMoves } from './plan.js';
import { attempt, exchange, recordsOf } from './table.js';

const ENGLISH_SET =
  '??AAAAAAAAABBCCDDDDEEEEEEEEEEEEFFGGGHHIIIIIIIIIJKLLLLMMNNNNNNOOOOOOOOPPQRRRRRRSSSSTTTTTTUUUUVVWWXYYZ';
/** Every change of a seeded game in which any word goes. */
function changesOf(label) {
  const random = seededRandom(label);
  const options = { dictionary: 'none' };
  let game = newGame(scrabble, { options, seats: 2 + (label % 3), seed: seedFrom(label) });
  const changes = [];
  while (!isOver(game)) {
    const { state } = game.position;
    const rack = state.racks[state.turn];
    const plays = playsFor(state.board, rack, 1 + random.below(7));
    const move = pick(movesOf(scrabble.legalMoves(state, state.turn), rack, plays), random);
    const leaves = random.below(100) === 0;
    const change = leaves
      ? resign(scrabble, game, [state.turn], ENTRY_CONTEXT)
      : attempt(game, move);
    changes.push({ ...accepted(change), before: game, move });
    game = change.game;
  }
  return changes;
}

const GAMES = Array.from({ length: 12 }, (_item, label) => changesOf(label));

it('always has the 100 tiles on the board, on the racks and in the bag', () => {
  for (const { game } of GAMES.flat()) {
    const { board, racks, bag } = game.position.state;
    const laid = board.join('').replaceAll('.', '').replaceAll(/[a-z]/g, '?');
    expect(
      Array.from(laid + racks.join('') + bag)
        .toSorted((one, other) => one.localeCompare(other))
        .join(''),
    ).toBe(ENGLISH_SET);
  }
  const endings = GAMES.map((changes) => changes.at(-1).game.position.outcome.reason);
  expect(endings).toContain('went-out');
});

it('previews what it then scores, and shows moves as its schema says', () => {
  for (const { before, move, entries } of GAMES.flat()) {
    const [{ kind, seat, events, move: kept }] = entries;
    if (kind !== 'move') continue;
    const { state } = before.position;
    const [{ words = [], score = 0 }] = events;
    expect(scrabble.preview(state, seat, move)).toEqual({ words, score });
    const shown = [seat, null].map((viewer) => scrabble.viewMove(kept, seat, viewer));
    shown.push(...scrabble.legalMoves(state, seat));
    expect(shown.map((one) => scrabble.schemas.shownMove.parse(one))).toEqual(shown);
  }
});

/** The same position, with the bag and the racks of all but `viewer` dealt anew around `kept`. */
function redealt(game, viewer, kept, random) {
  const { state } = game.position;
  const fixed = state.racks.map((rack, seat) => (seat === viewer ? rack : kept(seat)));
  const unseen = Array.from(fixed.join('')).reduce(
    (tiles, tile) => tiles.replace(tile, ''),
    state.racks.join('') + state.bag,
  );
  const pool = shuffled(Array.from(unseen), random);
  const racks = state.racks.map(
    (rack, seat) => fixed[seat] + pool.splice(0, rack.length - fixed[seat].length).join(''),
  );
  return {
    ...game,
    position: { ...game.position, state: { ...state, racks, bag: pool.join('') } },
  };
}

function allSeenBy(viewer, change) {
  const { game } = change;
  const perspective = viewer === null ? null : { seats: [viewer], seat: viewer };
  const strays = fc.sample(strayMoves, { seed: game.version, numRuns: viewer === null ? 0 : 4 });
  return {
    ...recordsOf(change, viewer),
    view: viewGame(scrabble, game, perspective),
    answers: strays.map((move) => scrabble.preview(game.position.state, viewer, move)),
  };
}

it("shows a viewer the same of another's turn, whatever the other racks and the bag hold", () => {
  const random = seededRandom('redeal');
  for (const { before, game, entries } of GAMES.slice(0, 4).flat()) {
    const [{ kind, seat: mover, move }] = entries;
    if (kind !== 'move' || isOver(game)) continue;
    const { board, racks } = before.position.state;
    const laid = move.type === 'play' ? place(board, racks[mover], move).tiles : '';
    for (const viewer of [null, (mover + 1) % racks.length]) {
      const twin = redealt(before, viewer, (seat) => (seat === mover ? laid : ''), random);
      const givenBack = twin.position.state.racks[mover].slice(0, move.tiles?.length);
      const twinMove = move.type === 'exchange' ? exchange(givenBack) : move;
      expect(allSeenBy(viewer, accepted(attempt(twin, twinMove)))).toEqual(
        allSeenBy(viewer, { game, entries }),
      );
    }
  }
});

it("shows nothing of another's preset rack, from the first entry on", () => {
  const created = (racks) =>
    create(
      scrabble,
      { ...newGame(scrabble), options: { dictionary: 'none', preset: { racks } } },
      ENTRY_CONTEXT,
    );
  for (const viewer of [null, 0]) {
    expect(allSeenBy(viewer, created(['CAT', 'QUIZ']))).toEqual(
      allSeenBy(viewer, created(['CAT', 'DOG?'])),
    );
  }
});
