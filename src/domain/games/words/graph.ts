import type { WordGraph } from './word-graph.js';

// A node is an index into `arcs`. There stands a mask, with a bit for each letter that may come
// next and one for the end of a word, followed by the node that each of those letters leads to.
// A letter is a number, from 0 for A to 25 for Z.

export const LETTER_COUNT = 26;
export const ALL_LETTERS: number = (1 << LETTER_COUNT) - 1;
const ENDS_WORD = 1 << LETTER_COUNT;
const CODE_OF_A = 65;

/** Where a walk ends up once no word starts that way. It can be walked on, and leads to itself. */
export const NO_NODE = 0;
export const ROOT = 1;

function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The letters that may come next, as a mask with `1 << letter` set for each. */
export const lettersAfter = (arcs: Uint32Array, node: number): number =>
  (arcs[node] ?? 0) & ALL_LETTERS;

export const endsWord = (arcs: Uint32Array, node: number): boolean =>
  ((arcs[node] ?? 0) & ENDS_WORD) !== 0;

/** The first letter of a mask that is not empty. `mask &= mask - 1` then drops it. */
export const firstLetter = (mask: number): number => 31 - Math.clz32(mask & -mask);

export function follow(arcs: Uint32Array, node: number, letter: number): number {
  const mask = arcs[node] ?? 0;
  const bit = 1 << letter;
  return (mask & bit) === 0 ? NO_NODE : (arcs[node + 1 + countBits(mask & (bit - 1))] ?? NO_NODE);
}

/** Anything but A to Z leads to `NO_NODE`. */
export function followText(arcs: Uint32Array, from: number, text: string): number {
  let node = from;
  for (let index = 0; index < text.length && node !== NO_NODE; index++) {
    const letter = text.charCodeAt(index) - CODE_OF_A;
    node = letter >= 0 && letter < LETTER_COUNT ? follow(arcs, node, letter) : NO_NODE;
  }
  return node;
}

/** `word` is in upper case. */
export const hasWord = ({ arcs }: WordGraph, word: string): boolean =>
  endsWord(arcs, followText(arcs, ROOT, word));

/** In alphabetical order. */
export function* wordsOf(graph: WordGraph, node: number = ROOT, start = ''): Generator<string> {
  const { arcs } = graph;
  if (endsWord(arcs, node)) yield start;
  for (let mask = lettersAfter(arcs, node); mask !== 0; mask &= mask - 1) {
    const letter = firstLetter(mask);
    const longer = start + String.fromCharCode(CODE_OF_A + letter);
    yield* wordsOf(graph, follow(arcs, node, letter), longer);
  }
}

type OpenNode = { mask: number; children: number[] };

/**
 * Words are in upper case, in any order, and may repeat. Once they are sorted, a node that the
 * next word leaves behind is complete, and is stored only if no equal one has been.
 */
export function graphOf(words: Iterable<string>): WordGraph {
  const cells = Array.from({ length: ROOT + 1 + LETTER_COUNT }, () => 0);
  const stored = new Map<string, number>();
  const parents: OpenNode[] = [];
  let open: OpenNode = { mask: 0, children: [] };

  function store({ mask, children }: OpenNode): number {
    const key = `${mask},${children.join()}`;
    const known = stored.get(key);
    if (known !== undefined) return known;
    const node = cells.length;
    stored.set(key, node);
    cells.push(mask, ...children);
    return node;
  }

  function closeDownTo(depth: number): void {
    for (const parent of parents.splice(depth).toReversed()) {
      parent.children.push(store(open));
      open = parent;
    }
  }

  let previous = '';
  for (const word of [...words].toSorted()) {
    if (!/^[A-Z]+$/.test(word)) throw new RangeError(`"${word}" is not a word of A to Z.`);
    let shared = 0;
    while (shared < word.length && word[shared] === previous[shared]) shared++;
    closeDownTo(shared);
    for (let index = shared; index < word.length; index++) {
      open.mask |= 1 << (word.charCodeAt(index) - CODE_OF_A);
      parents.push(open);
      open = { mask: 0, children: [] };
    }
    open.mask |= ENDS_WORD;
    previous = word;
  }
  closeDownTo(0);

  const arcs = new Uint32Array(new SharedArrayBuffer(cells.length * Uint32Array.BYTES_PER_ELEMENT));
  arcs.set(cells);
  arcs.set([open.mask, ...open.children], ROOT);
  return { arcs };
}
