import type { ConsoleGame, GameOf } from './console-game.js';

const DRAW_WORDS = new Map([
  ['draw', 'offer-draw'],
  ['accept', 'accept-draw'],
  ['decline', 'decline-draw'],
  ['claim', 'claim-draw'],
] as const);

const wordFor = (type: string): string[] =>
  [...DRAW_WORDS].flatMap(([word, meant]) => (meant === type ? [word] : []));

/** From White's side: the eighth rank first. White's pieces are capitals. */
const squaresOf = (fen: string): string[][] =>
  (fen.split(' ')[0] ?? '')
    .split('/')
    .map((rank) => rank.replace(/\d/g, (gap) => '.'.repeat(Number(gap))).split(''));

export const consoleChess: ConsoleGame<GameOf<'chess'>> = {
  position({ state, you }) {
    const facing = <Item>(items: Item[]): Item[] => (you?.seat === 1 ? items.toReversed() : items);
    const ranks = squaresOf(state.fen).map((rank, row) => `${8 - row}  ${facing(rank).join(' ')}`);
    return [...facing(ranks), `   ${facing('abcdefgh'.split('')).join(' ')}`];
  },
  prompt({ state, you }) {
    const words = you?.legal.flatMap(({ type }) => wordFor(type)) ?? [];
    const choices = ['such as Nf3 or g1f3', ...words].join('; ');
    return `${state.check ? 'Check! ' : ''}Your move as ${you?.seat === 0 ? 'White' : 'Black'} (${choices}):`;
  },
  readMove(line) {
    const type = [...DRAW_WORDS].find(([word]) => word === line.toLowerCase())?.[1];
    if (type !== undefined) return { type };
    return line === '' ? null : { type: 'move', notation: line };
  },
  moveText: (move) =>
    move.type === 'move' ? (move.san ?? move.notation) : wordFor(move.type).join(),
};
