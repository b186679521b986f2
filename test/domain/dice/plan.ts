import fc from 'fast-check';

const die = fc.integer({ min: 1, max: 6 });

export const plan = {
  options: fc.record({
    target: fc.integer({ min: 2, max: 60 }),
    dice: fc.constantFrom('server', 'manual'),
  }),
  strayMoves: fc.record(
    { type: fc.constant('roll'), dice: fc.tuple(die, die) },
    { requiredKeys: ['type'] },
  ),
};
