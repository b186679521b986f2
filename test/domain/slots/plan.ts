import fc from 'fast-check';

export const plan = {
  options: fc.record({
    minBet: fc.integer({ min: 1, max: 10 }),
    buyIn: fc.integer({ min: 10, max: 60 }),
  }),
  strayMoves: fc.record({ type: fc.constant('spin'), amount: fc.nat(700) }),
};
