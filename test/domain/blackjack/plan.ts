import fc from 'fast-check';

export const options = fc.record({
  decks: fc.constantFrom(1, 2, 6),
  hitSoft17: fc.boolean(),
  surrender: fc.boolean(),
  minBet: fc.constantFrom(1, 5, 10),
  buyIn: fc.integer({ min: 10, max: 80 }),
  deal: fc.constantFrom('at-once', 'when-ready'),
  hands: fc.integer({ min: 1, max: 6 }),
});

export const plan = {
  options,
  strayMoves: fc.oneof(
    fc.record({ type: fc.constant('bet'), amount: fc.nat(600) }),
    fc.record({ type: fc.constant('insurance'), take: fc.boolean() }),
    fc.record({ type: fc.constantFrom('hit', 'stand', 'double', 'split', 'surrender', 'ready') }),
  ),
  runs: 25,
};
