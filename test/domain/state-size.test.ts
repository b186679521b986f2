// Every entry stores its state and events, so neither may grow with the length of a game.
import { expect, it } from 'vitest';
import { catalogOf } from '../../src/domain/games/catalog.js';
import { pick } from '../../src/domain/core/random.js';
import { accepted } from '../support/domain.js';
import { seededRandom } from '../support/engines.js';

const MOVES = 2000;
const RICH = { buyIn: 100_000_000 };

const anyMove = (legal, random) => pick(legal, random);
const splitOrLast = (legal) => legal.find(({ type }) => type === 'split') ?? legal.at(-1);
const checkOrCall = (legal) => legal[1];

it.each([
  { type: 'dice', options: { target: 10_000 }, choose: anyMove, maxBytes: 1000 },
  { type: 'slots', options: RICH, choose: anyMove, maxBytes: 1000 },
  { type: 'three-card-poker', options: RICH, choose: anyMove, maxBytes: 5000 },
  { type: 'blackjack', options: { ...RICH, decks: 8 }, choose: splitOrLast, maxBytes: 6000 },
  { type: 'texas-holdem', options: RICH, choose: checkOrCall, maxBytes: 8000 },
  { type: 'omaha', options: RICH, choose: checkOrCall, maxBytes: 8000 },
])('keeps each step of a long, full game of $type under $maxBytes bytes', (row) => {
  const rules = catalogOf([]).rulesOf(row.type);
  const random = seededRandom(row.type);
  let step = rules.setup(rules.schemas.options.parse(row.options), rules.seats.max, random);
  let largest = 0;
  for (let made = 0; made < MOVES; made += 1) {
    const [seat] = rules.status(step.state).toAct;
    const move = row.choose(rules.legalMoves(step.state, seat), random);
    step = accepted(rules.apply(step.state, seat, move, random));
    largest = Math.max(largest, JSON.stringify(step).length);
  }
  expect(largest).toBeLessThan(row.maxBytes);
});

it('ends Scrabble at six exchanges in a row, each under 1000 bytes', () => {
  const rules = catalogOf([]).rulesOf('scrabble');
  const random = seededRandom('scrabble');
  let { state } = rules.setup(rules.schemas.options.parse({}), 4, random);
  for (let made = 0; made < 6; made += 1) {
    const [seat] = rules.status(state).toAct;
    const tiles = rules.view(state, seat).racks[seat];
    ({ state } = accepted(rules.apply(state, seat, { type: 'exchange', tiles }, random)));
    expect(JSON.stringify(state).length).toBeLessThan(1000);
  }
  expect(rules.status(state).outcome.reason).toBe('scoreless-turns');
});
