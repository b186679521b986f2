// Whether a definition has the members that it must, each of its kind. Its author may have no types.
import { z } from 'zod';
import { LEVEL_NAME } from '../../core/bots.js';
import type { GameType } from '../../core/define-game.js';
import { isObject } from '../../core/json.js';

const MAX_SEATS = 20;

const TYPE_NAME = /^(?=.{1,40}$)[a-z][a-z\d]*(-[a-z\d]+)*$/;

const must = (expected: string): z.core.$ZodCustomParams => ({
  error: ({ input }) => (input === undefined ? 'is missing' : `must be ${expected}`),
});

const shaped = (expected: string, test: (value: unknown) => boolean): z.ZodType =>
  z.custom(test, must(expected));

const isCount = (value: unknown, max: number): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= max;

const text = shaped('text', (value) => typeof value === 'string' && value.trim() !== '');
const method = shaped('a function', (value) => typeof value === 'function');
const flag = shaped('true or false', (value) => typeof value === 'boolean');
const place = shaped(
  'a URL or a path',
  (value) => value instanceof URL || (typeof value === 'string' && value.trim() !== ''),
);
const schema = shaped('a zod 4 schema', (value) => value instanceof z.ZodType);

const count = shaped('a whole number from 1', (value) => isCount(value, Infinity));

const matching = (expected: string, pattern: RegExp): z.ZodType =>
  shaped(expected, (value) => typeof value === 'string' && pattern.test(value));

const parts = (expected: string, shape: z.ZodRawShape): z.ZodType =>
  z.strictObject(shape, must(expected) as z.core.$ZodObjectParams);

const bots = shaped(
  'functions by level, each named in up to 20 lower-case letters and hyphens',
  (value) =>
    isObject(value) &&
    Object.entries(value).every(
      ([level, bot]) => LEVEL_NAME.test(level) && typeof bot === 'function',
    ),
);

const csv = parts('{ columns, cells }', {
  columns: shaped('a list of names', (value) => z.array(z.string()).safeParse(value).success),
  cells: method,
});

// The name and the extension end up in a header, as a file's name.
const fileFormat = parts('{ name, mediaType, write }', {
  name: matching('up to 40 lower-case letters, digits and hyphens, such as "sgf"', TYPE_NAME),
  extension: matching('letters and digits, such as "txt"', /^[a-z\d]{1,20}$/i).optional(),
  mediaType: matching('a media type, such as "text/plain"', /^[\w.+-]+\/[\w.+-]+$/),
  showsSecretsOnceOver: flag.optional(),
  write: method,
  read: method.optional(),
});

const review = parts('an object, such as { judge }', {
  judge: method.optional(),
  version: count.optional(),
  lostAt: shaped('a number', Number.isFinite).optional(),
  labelOf: method.optional(),
  optionsAt: method.optional(),
});

const seats = shaped(
  `{ min, max }, with 1 ≤ min ≤ max ≤ ${MAX_SEATS}`,
  (value) =>
    isObject(value) && isCount(value.max, MAX_SEATS) && isCount(value.min, value.max as number),
);

const definitionSchema = z.strictObject({
  type: matching(
    'up to 40 lower-case letters, digits and hyphens, such as "liars-dice"',
    TYPE_NAME,
  ),
  title: text,
  description: text,
  seats,
  isPureLuck: flag.optional(),
  hasPerfectInformation: flag.optional(),
  takesTimeBank: flag.optional(),
  takesNoClock: flag.optional(),
  format: count.optional(),
  schemas: parts('{ move, event, view }', {
    options: schema.optional(),
    move: schema,
    shownMove: schema.optional(),
    event: schema,
    view: schema,
  }),
  setup: method,
  result: method,
  toAct: method,
  legalMoves: method,
  apply: method,
  upgrade: method.optional(),
  optionsError: method.optional(),
  isPractice: method.optional(),
  withEnd: method.optional(),
  whyUnrated: method.optional(),
  refusal: method.optional(),
  view: method.optional(),
  viewEvent: method.optional(),
  viewMove: method.optional(),
  viewOptions: method.optional(),
  describe: method.optional(),
  csv: csv.optional(),
  fileFormat: fileFormat.optional(),
  keepsClockRunning: method.optional(),
  timeoutMove: method.optional(),
  leave: method.optional(),
  hasLeft: method.optional(),
  module: place.optional(),
  redeal: method.optional(),
  evaluate: method.optional(),
  bots: bots.optional(),
  hint: method.optional(),
  review: review.optional(),
  board: place.optional(),
} satisfies Record<keyof GameType, z.ZodType>);

export function shapeFlaw(given: unknown): string | null {
  if (!isObject(given)) return 'it is not a game, such as defineGame gives';
  const issues = definitionSchema.safeParse(given).error?.issues ?? [];
  // First, because a misspelt member is also a missing one.
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys');
  if (unknown?.keys[0] === 'secrets')
    return 'secrets is an option of checkGame, and not a member of a game';
  if (unknown) return `${[...unknown.path, unknown.keys[0]].join('.')} is not a member of a game`;
  return issues[0] ? `${issues[0].path.join('.')} ${issues[0].message}` : null;
}
