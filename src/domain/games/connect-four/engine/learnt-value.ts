// Who stands better, by the weights that scripts/tables/connect-four-weights.ts has learnt.
import encoded from '../tables/weights.json' with { type: 'json' };
import { followUpLimit } from './follow-up.js';
import { findPatterns, PATTERN_COUNT, WEIGHT_SCALE } from './patterns.js';
import type { Position } from './position.js';

const LOST = -8 * WEIGHT_SCALE;

const weights = new Int8Array(Buffer.from(encoded, 'base64'));
const indices = new Int32Array(PATTERN_COUNT);

/** For the player to move, in units of `WEIGHT_SCALE`. */
export function learntValue(position: Position): number {
  const limit = followUpLimit(position);
  if (limit < 0) return LOST;
  findPatterns(position, indices);
  let sum = 0;
  for (let pattern = 0; pattern < PATTERN_COUNT; pattern += 1)
    sum += weights[indices[pattern] as number] as number;
  return limit === 0 ? Math.min(sum, 0) : sum;
}
