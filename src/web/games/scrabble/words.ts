import type { Entry } from '../../../client/index.js';
import { counted, squareName, type Direction, type Square } from './squares.js';

type Scored = Readonly<{ words: readonly { word: string }[]; score: number }>;

/** The transcript's " at 8D", before the score that ends a play's line. */
const COORDINATES = / at \w+(?= for \d+ \([^()]*\)$)/;

export const placeInWords = (start: Square & Readonly<{ direction: Direction }>): string =>
  `${start.direction} from ${squareName(start)}`;

export const scoreText = ({ words, score }: Scored): string =>
  `${words.map(({ word }) => word.toUpperCase()).join(', ')} for ${counted(score, 'point')}`;

/** Only club players read "8D" as across and "D8" as down, so the log says it as a hint does. */
export function logLines({ events, lines }: Entry): readonly string[] {
  const played = events.find((event) => event.type === 'played' && 'direction' in event);
  return played
    ? lines.map((line) => line.replace(COORDINATES, ` ${placeInWords(played)}`))
    : lines;
}
