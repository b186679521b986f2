// Zobrist keys: a position's key is the XOR of one random number for each of its features.
// They are never stored, so they may change.
import { quickRandom } from '../../../core/random.js';

/** Features from 128 up are 128 × piece + square. */
export const TURN_FEATURE = 0;
export const RIGHTS_FEATURE = 16;
export const PASSANT_FEATURE = 32;

const random = quickRandom('9d2c5680a3f1b7e46c078965d1b54a32');
const randomKeys = (): Int32Array =>
  Int32Array.from({ length: 15 * 128 }, () => random.below(2 ** 32));

// Two halves, because 64-bit numbers are slow in JavaScript.
export const LOW_KEYS: Int32Array = randomKeys();
export const HIGH_KEYS: Int32Array = randomKeys();
