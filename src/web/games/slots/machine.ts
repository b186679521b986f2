import type { GameOf } from '../board.js';

export type Machine = GameOf<'slots'>['state'];

export type SymbolName = Machine['strip'][number];

export const chips = (count: number): string =>
  `${count.toLocaleString('en')} ${count === 1 ? 'chip' : 'chips'}`;
