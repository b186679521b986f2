import { capitalised } from './capitalised.js';

/** "roundsWon" and "rounds-won" are both "Rounds won". */
export const labelOf = (key: string): string =>
  capitalised(key.replace(/([a-z])([A-Z])|[-_]/g, '$1 $2').toLowerCase());
