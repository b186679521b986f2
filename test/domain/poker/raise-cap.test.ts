import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../src/domain/core/engine.js';
import { act } from '../../../src/domain/games/poker/betting.js';
import { codeOf } from '../../../src/domain/games/poker/hands.js';
import { engine } from '../../../src/domain/games/poker/engine/engine.js';
import { likelyRanges } from '../../../src/domain/games/poker/engine/ranges.js';
import { playOn } from '../../../src/domain/games/poker/play.js';
import { omaha, texasHoldem } from '../../../src/domain/games/poker/rules.js';
import { observationOf } from '../../../src/domain/core/view.js';
import { seededRandom } from '../../support/engines.js';
import { sitDown } from './table.js';

const DEEP = { buyIn: 1_000_000, hands: 1 };

const raiseOf = (table) => table.legal().find(({ type }) => type === 'raise');

function afterSmallestRaises(rules, count, options = {}) {
  const table = sitDown(rules, 2, { ...DEEP, ...options });
  for (let made = 0; made < count; made += 1) table.play(`raise ${raiseOf(table).min}`);
  return table;
}

/** A hand as it was stored before there was a cap. */
function storedAfter(count) {
  const table = sitDown(texasHoldem, 2, DEEP);
  for (let made = 0; made < count; made += 1) {
    const raised = act(table.state, table.toAct(), { type: 'raise', to: 20 + 10 * made });
    table.take(playOn(raised, table.random));
  }
  return table;
}

const observationAt = (table) =>
  observationOf(texasHoldem, table.options, table.state, table.toAct());

describe('after 45 raises in a street, heads-up', () => {
  it('refuses a small raise, and names the cap', () => {
    expect(raiseOf(afterSmallestRaises(texasHoldem, 44))).toMatchObject({ min: 460 });
    expect(afterSmallestRaises(texasHoldem, 45).attempt('raise 470')).toMatchObject({
      reason: 'too-many-raises',
      detail: expect.stringContaining('45 bets and raises'),
    });
  });

  it('offers and takes an all-in', () => {
    const table = afterSmallestRaises(texasHoldem, 45);
    expect(raiseOf(table)).toEqual({ type: 'raise', to: 1e6, min: 1e6, max: 1e6 });
    expect(table.play('raise 1000000, call').view().lastHand.totals).toEqual([1e6, 1e6]);
  });

  it('offers the pot in Omaha', () => {
    // A call makes the pot 920, which goes on top of the bet of 460.
    expect(raiseOf(afterSmallestRaises(omaha, 45))).toMatchObject({
      to: 1380,
      min: 1380,
      max: 1380,
    });
  });

  it('counts afresh on the next street', () => {
    expect(raiseOf(afterSmallestRaises(texasHoldem, 45).play('call')).min).toBe(10);
  });

  it.each(LEVELS)('has the %s bot call with aces, and not stake its whole stack', (level) => {
    const preset = { holeCards: [['As', 'Ah'], null] };
    const table = afterSmallestRaises(texasHoldem, 45, { preset });
    expect(engine.choose(observationAt(table), level, table.random)).toEqual({ type: 'call' });
  });
});

describe('a hand that was stored after 3,000 raises', () => {
  const { state } = storedAfter(3000);
  const reopened = () => sitDown(texasHoldem, 2, DEEP).take({ state, events: [] });

  it('takes no more small raises, and is played to its end', () => {
    const table = reopened();
    expect(table.attempt('raise 30020').reason).toBe('too-many-raises');
    table.play('call, raise 10, call, check, check, check, check');
    expect(table.view().lastHand.totals).toEqual([30_020, 30_020]);
  });

  it.each(LEVELS)('is played to its end by %s bots', (level) => {
    const table = reopened();
    while (!table.outcome()) {
      const move = engine.choose(observationAt(table), level, table.random);
      table.take(texasHoldem.apply(table.state, table.toAct(), move, table.random));
    }
    expect(table.view().lastHand.hand).toBe(1);
  });
});

it('gives the hard bot a range for an opponent whose raises are too many to weigh', () => {
  const raises = Array.from({ length: 1000 }, (_item, made) => ({
    kind: 'raise',
    boardSize: 0,
    size: 0.01,
    raisesBefore: 2 * made,
  }));
  for (let count = 980; count <= 1000; count += 1) {
    const history = raises.slice(0, count);
    const [range] = likelyRanges(['As', 'Ah'].map(codeOf), [], [history], seededRandom(0));
    expect(range.length).toBeGreaterThan(0);
  }
});

describe.each([texasHoldem, omaha])('the longest hand of $type', (rules) => {
  it.each([
    { seats: 2, maxMoves: 220, maxBytes: 20_000 },
    { seats: 9, maxMoves: 600, maxBytes: 55_000 },
  ])('at $seats seats stays under $maxBytes bytes', ({ seats, maxMoves, maxBytes }) => {
    const table = sitDown(rules, seats, { smallBlind: 1, bigBlind: 1, buyIn: 1e8, hands: 1 });
    for (let moves = 0; moves < maxMoves && !table.outcome(); moves += 1) {
      const { street } = table.view();
      const raise = raiseOf(table);
      // Only a seat whose call would end the street raises, so that all others call each raise.
      const passive = table.legal()[1].type;
      const isLast = table.attempt(passive).events.length > 1;
      const savesChips = raise?.min === raise?.max && street !== 'river';
      table.play(raise && isLast && !savesChips ? `raise ${raise.min}` : passive);
    }
    expect(table.view().actions.length).toBeGreaterThan(4 * 15 * (seats - 1));
    expect(table.outcome()).toBeDefined();
    expect(JSON.stringify(table.state).length).toBeLessThan(maxBytes);
  });
});
