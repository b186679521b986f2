import type { GameOf } from '../board.js';

export type Machine = GameOf<'slots'>['state'];

export type SymbolName = Machine['strip'][number];
