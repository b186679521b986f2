// What a caller sends, and the view. Events are in events.ts.
import { z } from 'zod';
import type { Seat, Tagged } from '../../core/rules.js';
import { lineOfText } from '../../core/text.js';
import { BUNDLED_DICTIONARY, NO_DICTIONARY } from '../words/word-graph.js';
import { DIRECTIONS, SIZE, type Board, type Direction, type Square } from './board.js';
import { surplusIn, type Preset } from './preset.js';

export type Options = Readonly<{ dictionary: string; preset?: Preset }>;

export type Play = Readonly<{
  type: 'play';
  row: number;
  column: number;
  direction: Direction;
  word: string;
  blanks?: readonly number[];
}>;
export type Exchange = Readonly<{ type: 'exchange'; tiles: string }>;
export type Move = Play | Exchange | Readonly<{ type: 'pass' }>;

export type ScoredWord = Readonly<{ word: string; score: number }>;

export type LastPlay = Readonly<{
  seat: Seat;
  words: readonly ScoredWord[];
  bonus: number;
  score: number;
  squares: readonly Square[];
}>;

export type View = Readonly<{
  board: Board;
  racks: readonly (string | null)[];
  rackSizes: readonly number[];
  scores: readonly number[];
  bagCount: number;
  lastPlay: LastPlay | null;
  scorelessTurns: number;
  resigned: readonly Seat[];
  premiums: readonly string[];
  letterValues: Readonly<Record<string, number>>;
}>;

const tilesSchema = (message: string): z.ZodString =>
  z
    .string(message)
    .regex(/^[A-Za-z?]{1,7}$/, message)
    .toUpperCase();

const ROW = `A row is ${SIZE} characters: "." for an empty square, a capital for a tile, a small letter for a blank.`;

const presetSchema = z
  .strictObject({
    board: z
      .array(z.string(ROW).regex(/^[A-Za-z.]{15}$/, ROW))
      .length(SIZE, `A board has ${SIZE} rows.`)
      .optional()
      .describe('As in the state. Its words are not checked.'),
    racks: z
      .array(tilesSchema('A rack is 1 to 7 tiles: A to Z, and "?" for a blank.').nullable())
      .max(4, 'There are at most 4 racks.')
      .optional()
      .describe('By seat. A null one is drawn. Each is shown to its own seat only.'),
  })
  .check(({ value, issues }) => {
    const message = issues.length === 0 ? surplusIn(value) : null;
    if (message !== null) issues.push({ code: 'custom', input: value, message });
  });

export const optionsSchema: z.ZodType<Options> = z.strictObject({
  dictionary: lineOfText("A dictionary's name", 100)
    .overwrite((name) => (name.toLowerCase() === NO_DICTIONARY ? NO_DICTIONARY : name))
    .default(BUNDLED_DICTIONARY)
    .describe('"english", "none" to accept any word, or the name of a word list on this server.'),
  preset: presetSchema
    .optional()
    .describe('A position to start from; the bag is the rest. It makes this a practice game.'),
});

const WORD = 'A play needs "word": the whole main word, in the letters A to Z.';
const BLANKS = '"blanks" lists up to two places in the word, counted from 0.';

const playSchema = z.strictObject({
  type: z.literal('play'),
  row: z.int('A play needs "row": that of its first letter, from 0 to 14.').describe('0 to 14.'),
  column: z
    .int('A play needs "column": that of its first letter, from 0 to 14.')
    .describe('0 to 14.'),
  direction: z.enum(DIRECTIONS, 'A play needs "direction": "across" or "down".'),
  word: z
    .string(WORD)
    .regex(/^[A-Za-z]+$/, WORD)
    .max(50, `No word of more than ${SIZE} letters fits the board.`)
    .describe('The whole main word in any case, with the tiles that are already on the board.'),
  blanks: z
    .array(z.int(BLANKS).min(0, BLANKS), BLANKS)
    .max(2, BLANKS)
    .optional()
    .describe('Indices into the word. Left out, blanks stand in for letters that the rack lacks.'),
});

const exchangeSchema = z.strictObject({
  type: z.literal('exchange'),
  tiles: tilesSchema('An exchange needs "tiles": 1 to 7 of A to Z, and "?" for a blank.').describe(
    'The tiles to give back, such as "QV?".',
  ),
});

const passSchema = z.strictObject({ type: z.literal('pass') });

export const moveSchema: z.ZodType<Move> = z.discriminatedUnion('type', [
  playSchema,
  exchangeSchema,
  passSchema,
]);

export const shownMoveSchema: z.ZodType<Tagged> = z
  .discriminatedUnion('type', [
    playSchema.partial({ row: true, column: true, direction: true, word: true }),
    exchangeSchema.partial({ tiles: true }).extend({
      count: z.int().optional().describe('In place of `tiles`, for all but the seat itself.'),
    }),
    passSchema,
  ])
  .describe('In `you.legal`, a kind of move: only its `type`.');

export const lastPlayShape: { [Field in keyof LastPlay]: z.ZodType<LastPlay[Field]> } = {
  seat: z.int(),
  words: z
    .array(z.object({ word: z.string(), score: z.int() }))
    .describe('In capitals: the main word, then the cross-words.'),
  bonus: z.int().describe('50 for seven tiles, or 0.'),
  score: z.int().describe('The words and the bonus, before any adjustment at the end.'),
  squares: z.array(z.object({ row: z.int(), column: z.int() })).describe('Of the new tiles.'),
};

export const viewSchema: z.ZodType<View> = z.object({
  board: z.array(z.string()).describe('15 rows. "." is empty, and lower case is a blank.'),
  racks: z.array(z.string().nullable()).describe('By seat; null where hidden. "?" is a blank.'),
  rackSizes: z.array(z.int()).describe('By seat.'),
  scores: z.array(z.int()).describe('By seat.'),
  bagCount: z.int(),
  lastPlay: z.object(lastPlayShape).nullable().describe('The last placement of tiles.'),
  scorelessTurns: z.int().describe('In a row. The sixth ends the game.'),
  resigned: z.array(z.int()).describe('The seats that have left.'),
  premiums: z
    .array(z.string())
    .describe('As the board: "d" and "t" double and triple a letter, "D" and "T" a word.'),
  letterValues: z.record(z.string(), z.int()).describe('By tile.'),
});
