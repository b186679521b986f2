import fc from 'fast-check';

export const plan = {
  options: fc.record({
    buyIn: fc.integer({ min: 20, max: 120 }),
    deal: fc.constantFrom('at-once', 'when-ready'),
    hands: fc.integer({ min: 1, max: 4 }),
  }),
  strayMoves: fc.oneof(
    fc.record({ type: fc.constant('bet'), ante: fc.nat(70), pairPlus: fc.nat(30) }),
    fc.record({ type: fc.constantFrom('play', 'fold', 'ready') }),
  ),
  runs: 25,
};
