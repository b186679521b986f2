import type { ReviewSettings } from '../../core/rules-engine.js';
import type { Tagged } from '../../core/rules.js';
import type { State } from './course.js';
import { SURE } from './verdict.js';

type Parts<Options, Move> = Readonly<{
  /** Where a move goes, in words. */
  placeOf: (move: Move) => string;
  optionsFor: (cells: readonly number[]) => Options;
}>;

export const reviewSettings = <Options, Move extends Tagged>({
  placeOf,
  optionsFor,
}: Parts<Options, Move>): ReviewSettings<Options, State, Move> => ({
  version: 2,
  lostAt: -SURE,
  labelOf: ({ cells }, move) => `move ${cells.length + 1} (${placeOf(move)})`,
  optionsAt: ({ cells }) => optionsFor(cells),
});
