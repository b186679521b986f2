// The properties that both games of poker must have.
import { parse } from 'smol-toml';
import { expect, it } from 'vitest';
import { DECK } from '../../../src/domain/games/cards/card.js';
import { pick, quickRandom, shuffled } from '../../../src/domain/core/random.js';
import { isRefusal } from '../../../src/domain/core/rules.js';
import { seedFrom } from '../../support/domain.js';
import { replay } from './replay.js';
import { sitDown, total } from './table.js';

function anyWord(rules, table, random) {
  const luck = random.below(30);
  const present = [...table.view().stacks.keys()].filter(
    (seat) => !rules.hasLeft(table.state, seat),
  );
  if (luck === 0) return `leave ${pick(present, random)}`;
  if (luck < 3) return 'timeout';
  const legal = table.legal();
  const { type, min, max } = luck < 15 ? (legal[1] ?? legal[0]) : pick(legal, random);
  return type === 'raise'
    ? `raise ${pick([min, max, min + random.below(max - min + 1)], random)}`
    : type;
}

/** Plays tables with uneven stacks to their end, and calls `check` after the deal and every step. */
function playTables(rules, count, check) {
  for (let seed = 0; seed < count; seed += 1) {
    const random = quickRandom(seedFrom(`choices ${seed}`));
    const stacks = Array.from(
      { length: 2 + random.below(8) },
      () => 1 + random.below(pick([15, 100, 500], random)),
    );
    const options = {
      ante: pick([0, 1, 7], random),
      anteBy: pick(['all', 'big-blind'], random),
      deal: seed % 3 === 0 ? 'when-ready' : 'at-once',
      hands: 6,
      preset: { stacks },
    };
    if (rules.optionsError(rules.schemas.options.parse(options), stacks.length)) continue;
    const table = sitDown(rules, stacks.length, options, seed);
    check(table, stacks, random);
    while (!table.outcome()) check(table.play(anyWord(rules, table, random)), stacks, random);
  }
}

/** The same state, with other cards wherever `viewer` cannot see. */
function redealt(table, viewer, random) {
  const { board, holeCards } = table.view(viewer);
  const seen = [...board, ...holeCards.flat()];
  const unseen = shuffled(
    DECK.filter((card) => !seen.includes(card)),
    random,
  );
  const swap = (cards) => cards && cards.map((card) => (seen.includes(card) ? card : unseen.pop()));
  const { places, runout } = table.state;
  return {
    ...table.state,
    runout: swap(runout),
    places: places.map((place) => ({ ...place, cards: swap(place.cards) })),
  };
}

const exportOf = (rules, table, viewer, names) =>
  rules.fileFormat.write({
    id: 'game',
    names,
    options: rules.viewOptions(table.options, viewer),
    events: table.events.map((event) => rules.viewEvent(event, viewer)),
  });

export function checkPoker(rules) {
  it('conserves chips through any play, leaving, timeouts and closing', () => {
    playTables(rules, 200, (table, start, random) => {
      const { stacks, bets, pots, pot } = table.view();
      expect(total(stacks) + pot).toBe(total(start));
      expect(total(pots.map(({ amount }) => amount)) + total(bets)).toBe(pot);
      expect([...stacks, ...bets].every((chips) => Number.isInteger(chips) && chips >= 0)).toBe(
        true,
      );
      const takings = table.events.filter(({ type }) => type === 'left');
      expect(takings.map(({ seat }) => stacks[seat])).toEqual(takings.map(({ stack }) => stack));
      if (table.outcome()) return;
      const forfeiting = [...start.keys()].filter(() => random.below(2) === 0);
      const closed = rules.table.close(table.state, forfeiting, 'quit').state;
      expect(total(start.map((_stack, seat) => rules.table.stack(closed, seat)))).toBe(
        total(start),
      );
      expect(rules.status(closed).outcome.reason).toBe('quit');
    });
  });

  it('passes the big blind to the next seat that is dealt in, whoever busts or leaves', () => {
    const bigBlindOf = ({ seats }) => seats[seats.length === 2 ? 0 : 1];
    let shrunk = 0;
    playTables(rules, 100, (table, start) => {
      if (!table.outcome()) return;
      const hands = table.events.filter(({ type }) => type === 'hand-started');
      hands.slice(1).forEach((hand, before) => {
        let next = bigBlindOf(hands[before]);
        do next = (next + 1) % start.length;
        while (!hand.seats.includes(next));
        expect(bigBlindOf(hand)).toBe(next);
        if (hand.seats.length < hands[before].seats.length) shrunk += 1;
      });
    });
    expect(shrunk).toBeGreaterThan(50);
  });

  it('pays no seat more from a rival who stayed than it put in itself', () => {
    playTables(rules, 100, (table) => {
      if (!table.outcome() || table.options.anteBy !== 'all') return;
      const firstLeaving = table.events.findIndex(({ type }) => type === 'left');
      const events = firstLeaving === -1 ? table.events : table.events.slice(0, firstLeaving);
      for (const { totals, payouts, pots } of events.filter(({ type }) => type === 'hand-ended')) {
        // A seat that folds with nothing to call gives up a side pot that it alone had matched.
        const covered = Math.max(...pots.at(-1).seats.map((seat) => totals[seat]));
        if (covered < Math.max(...totals)) continue;
        payouts.forEach((payout, seat) =>
          expect(payout).toBeLessThanOrEqual(
            total(totals.map((other) => Math.min(other, totals[seat]))),
          ),
        );
      }
    });
  });

  it('gives a viewer the same, whatever the cards that they cannot see', () => {
    playTables(rules, 40, (table, start, random) => {
      const viewer = pick([null, table.toAct() ?? 0, random.below(start.length)], random);
      const other = redealt(table, viewer, random);
      expect(rules.view(other, viewer)).toEqual(table.view(viewer));
      if (viewer !== table.toAct()) return;
      expect(rules.legalMoves(other, viewer)).toEqual(table.legal());
      const refusal = table.attempt('raise 9999');
      expect(isRefusal(refusal)).toBe(true);
      expect(rules.apply(other, viewer, { type: 'raise', to: 9999 }, random)).toEqual(refusal);
    });
  });

  it('names no unseen card in an event, the transcript or the export', () => {
    playTables(rules, 60, (table, start, random) => {
      if (!table.outcome()) return;
      const viewer = pick([null, ...start.keys()], random);
      const names = start.map((_stack, seat) => `seat ${seat}`);
      const starts = table.events.flatMap(({ type }, index) =>
        type === 'hand-started' ? [index] : [],
      );
      starts.forEach((from, hand) => {
        const events = table.events.slice(from, starts[hand + 1]);
        const { board, shown } = events.find(({ type }) => type === 'hand-ended');
        const seen = [...board, ...shown.flat(), ...(events[0].holeCards[viewer] ?? [])];
        const viewed = events.map((event) => rules.viewEvent(event, viewer));
        const text = JSON.stringify([
          viewed,
          viewed.map((event) => rules.describe(event, names)),
          rules.csv.cells(viewed),
          Object.values(parse(exportOf(rules, { ...table, events }, viewer, names)))[0].actions,
        ]).replaceAll('The ', '');
        expect(DECK.filter((card) => text.includes(card) && !seen.includes(card))).toEqual([]);
      });
    });
  });

  it('exports hands that replay to the same stacks, under any names', () => {
    const awkward = [
      'O\'Hara "Ace"',
      'back\\slash',
      '"]\nvariant = "x',
      '李 🂡',
      'del\u007F',
      '#',
      "'''",
      '[1]',
      'a',
    ];
    let replayed = 0;
    playTables(rules, 60, (table, start, random) => {
      if (!table.outcome()) return;
      const names = awkward.slice(0, start.length);
      const hands = Object.values(parse(exportOf(rules, table, pick([null, 0], random), names)));
      expect(hands).toHaveLength(rules.table.handsPlayed(table.state));
      for (const hand of hands) {
        expect(hand.players).toEqual(hand.seats.map((seat) => names[seat - 1]));
        expect(replay(hand).stacks).toEqual(hand.finishing_stacks);
        replayed += 1;
      }
    });
    expect(replayed).toBeGreaterThan(100);
  });
}
