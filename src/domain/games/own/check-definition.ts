// Finds what is wrong with a game of one's own before it is served. Its caller may have no types.
import { z } from 'zod';
import { randomFor } from '../../core/random.js';
import type { Rules } from '../../core/rules.js';
import { RulesFault } from '../../core/rules-fault.js';
import type { GameType } from '../../core/define-game.js';
import { DefinitionError, thrownText } from './faults.js';
import { isObject } from './json.js';
import { ownRules } from './own-rules.js';

const MAX_SEATS = 20;
const TRIAL_SEED = '00'.repeat(32);

const TYPE_NAME = /^(?=.{1,40}$)[a-z][a-z\d]*(-[a-z\d]+)*$/;

/** A type's name is also the path of its page. */
const PATHS_IN_USE = new Set([
  'account',
  'assets',
  'docs',
  'health',
  'history',
  'leaderboards',
  'lobby',
  'metrics',
  'players',
  'v1',
]);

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

const seats = shaped(
  `{ min, max }, with 1 ≤ min ≤ max ≤ ${MAX_SEATS}`,
  (value) =>
    isObject(value) && isCount(value.max, MAX_SEATS) && isCount(value.min, value.max as number),
);

const definitionSchema = z.strictObject({
  type: shaped(
    'up to 40 lower-case letters, digits and hyphens, such as "liars-dice"',
    (value) => typeof value === 'string' && TYPE_NAME.test(value),
  ),
  title: text,
  description: text,
  seats,
  isPureLuck: flag.optional(),
  format: shaped('a whole number from 1', (value) => isCount(value, Infinity)).optional(),
  schemas: z.strictObject(
    { options: schema.optional(), move: schema, event: schema, view: schema },
    must('{ move, event, view }') as z.core.$ZodObjectParams,
  ),
  setup: method,
  result: method,
  toAct: method,
  legalMoves: method,
  apply: method,
  whyUnrated: method.optional(),
  refusal: method.optional(),
  view: method.optional(),
  viewEvent: method.optional(),
  viewMove: method.optional(),
  describe: method.optional(),
  timeoutMove: method.optional(),
  leave: method.optional(),
  module: place.optional(),
  redeal: method.optional(),
  evaluate: method.optional(),
  hasPerfectInformation: flag.optional(),
  board: place.optional(),
} satisfies Partial<Record<keyof GameType, z.ZodType>>);

function shapeFlaw(given: unknown): string | null {
  if (!isObject(given)) return 'it is not a game, such as defineGame gives';
  const issues = definitionSchema.safeParse(given).error?.issues ?? [];
  // First, because a misspelt member is also a missing one.
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys');
  if (unknown) return `${[...unknown.path, unknown.keys[0]].join('.')} is not a member of a game`;
  return issues[0] ? `${issues[0].path.join('.')} ${issues[0].message}` : null;
}

function schemaFlaw(name: string, given: z.ZodType | undefined): string | null {
  if (given === undefined) return null;
  try {
    for (const io of ['input', 'output'] as const) {
      const json = JSON.stringify(z.toJSONSchema(given, { io }));
      if (json.includes('"$ref":"#'))
        return `schemas.${name} is recursive or has a part with an id, which Parlour cannot put in OpenAPI`;
    }
    return null;
  } catch (error) {
    return `schemas.${name} cannot be written as OpenAPI (${thrownText(error)})`;
  }
}

function meaningFlaw(game: GameType, taken: readonly string[]): string | null {
  const { type, schemas } = game;
  if (taken.includes(type)) return 'another game has that type';
  if (PATHS_IN_USE.has(type)) return `the server has a path of its own at /${type}`;
  if (game.view !== undefined && game.viewEvent === undefined)
    return 'it has view, so it needs viewEvent too, or its events would tell what its view hides';
  const flaws = Object.entries(schemas).map(([name, given]) => schemaFlaw(name, given));
  const flaw = flaws.find((found) => found !== null);
  if (flaw !== undefined) return flaw;
  return schemas.options?.safeParse({}).success === false
    ? 'schemas.options must accept {}, so each option needs a default'
    : null;
}

/** Sets the game up for each number of seats, which also asks for its views and first moves. */
function tryOut(rules: Rules): void {
  const options = rules.schemas.options.parse({});
  for (let seatCount = rules.seats.min; seatCount <= rules.seats.max; seatCount += 1) {
    try {
      rules.whyUnrated?.(options, seatCount);
      rules.setup(options, seatCount, randomFor(TRIAL_SEED, 0, null));
    } catch (cause) {
      const breach = cause instanceof RulesFault ? cause.breach : thrownText(cause);
      throw new DefinitionError(rules.type, `in a game of ${seatCount}, ${breach}`, { cause });
    }
  }
}

/** Throws a `DefinitionError`. `index` is the game's place in its list, and `taken` the other types. */
export function checkedRules(given: unknown, index: number, taken: readonly string[]): Rules {
  const game = given as GameType;
  const flaw = shapeFlaw(given) ?? meaningFlaw(game, taken);
  if (flaw !== null) {
    const name = isObject(given) && typeof given.type === 'string' ? given.type : index;
    throw new DefinitionError(name, flaw);
  }
  const rules = ownRules(game);
  tryOut(rules);
  return rules;
}
