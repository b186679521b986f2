import fc from 'fast-check';

const column = fc.integer({ min: 0, max: 6 });

export const plan = {
  options: fc.record(
    { preset: fc.record({ columns: fc.array(column, { maxLength: 6 }) }) },
    { requiredKeys: [] },
  ),
  strayMoves: fc.record({ type: fc.constant('drop'), column }),
};
