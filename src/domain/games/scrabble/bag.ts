import type { Random } from '../../core/random.js';

/** Up to `count` tiles, one at a time from the sorted bag, as docs/scrabble.md specifies. */
export function draw(
  bag: string,
  count: number,
  random: Random,
): Readonly<{ drawn: string; bag: string }> {
  const left = Array.from(bag);
  let drawn = '';
  while (drawn.length < count && left.length > 0)
    drawn += left.splice(random.below(left.length), 1).join('');
  return { drawn, bag: left.join('') };
}
