import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  followText,
  graphOf,
  hasWord,
  lettersAfter,
  NO_NODE,
  ROOT,
  wordsOf,
} from '../../../src/domain/games/words/graph.js';

it('holds exactly the words given, in any order and with repeats', () => {
  const words = fc.array(fc.stringMatching(/^[ABMZ]{1,5}$/), { maxLength: 60 });
  fc.assert(
    fc.property(words, words, (given, others) => {
      const graph = graphOf(given);
      expect([...wordsOf(graph)]).toEqual([...new Set(given)].sort());
      for (const word of others) expect(hasWord(graph, word)).toBe(given.includes(word));
    }),
    { seed: 7 },
  );
});

it('stores a common ending once, in memory that threads share', () => {
  const { arcs } = graphOf(['TAP', 'TAPS', 'TOP', 'TOPS']);
  expect(followText(arcs, ROOT, 'TA')).toBe(followText(arcs, ROOT, 'TO'));
  expect(lettersAfter(arcs, followText(arcs, ROOT, 'T'))).toBe((1 << 0) | (1 << 14));
  expect(followText(arcs, ROOT, 'TI')).toBe(NO_NODE);
  expect(arcs.buffer).toBeInstanceOf(SharedArrayBuffer);
});

it.each(['', 'cat', 'CA', 'CAT[', 'CÁT'])('does not find "%s" among CAT and CATS', (word) => {
  expect(hasWord(graphOf(['CAT', 'CATS']), word)).toBe(false);
});
