import fc from 'fast-check';

export const plan = {
  options: fc.record({
    ante: fc.constantFrom(0, 3),
    anteBy: fc.constantFrom('all', 'big-blind'),
    buyIn: fc.integer({ min: 14, max: 200 }),
    deal: fc.constantFrom('at-once', 'when-ready'),
    hands: fc.integer({ min: 1, max: 3 }),
  }),
  strayMoves: fc.oneof(
    fc.record({ type: fc.constantFrom('fold', 'check', 'call', 'ready') }),
    fc.record({ type: fc.constant('raise'), to: fc.nat(300) }),
  ),
  runs: 20,
};
