import { z } from 'zod';
import type { Random } from '../../core/random.js';

const FACES = [1, 2, 3, 4, 5, 6] as const;

export type Pair = readonly [number, number];

const dieSchema = z
  .int(`A die is a whole number from 1 to ${FACES.length}.`)
  .min(1)
  .max(FACES.length);

// A list rather than a tuple, which many OpenAPI generators cannot express.
export const pairSchema: z.ZodType<Pair> = z
  .array(
    dieSchema,
    'A pair of dice is a list of two numbers, such as [5, 4]. /rolls takes a list of pairs: [[5, 4]].',
  )
  .length(2) as z.ZodType as z.ZodType<Pair>;

export const ALL_PAIRS: readonly Pair[] = FACES.flatMap((first) =>
  FACES.map((second): Pair => [first, second]),
);

const rollDie = (random: Random): number => random.below(FACES.length) + 1;

export const rollPair = (random: Random): Pair => [rollDie(random), rollDie(random)];

export const sumOf = ([first, second]: Pair): number => first + second;
