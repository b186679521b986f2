import fc from 'fast-check';

const cell = fc.integer({ min: 0, max: 8 });

export const plan = {
  options: fc.record(
    { preset: fc.record({ cells: fc.uniqueArray(cell, { maxLength: 4 }) }) },
    { requiredKeys: [] },
  ),
  strayMoves: fc.record({ type: fc.constant('place'), cell }),
};
