// The requests that start a game.
import { z } from 'zod';
import { ELO_RANGE } from '../../domain/core/bots.js';
import { DEFAULT_TYPE } from '../../domain/games/built-in.js';
import { clockSchema } from '../../domain/core/clock.js';
import { VISIBILITIES } from '../../domain/core/game.js';
import { nameSchema } from '../../domain/core/player.js';
import type { Rules } from '../../domain/core/rules.js';
import type { MatchOrder } from '../../services/lobby/matchmaking.js';
import type { GameOrder } from '../../services/lobby/new-games.js';
import { entropyField, externalIdSchema, type Field } from './fields.js';
import { metadataField } from './metadata.js';
import { named, type SchemaNames } from './names.js';
import { botLevelField, type TypeSchemas } from './per-type.js';

export const namedClockSchema: z.ZodType = clockSchema.apply(named('Clock'));

export const externalIdField: z.ZodOptional<Field<string>> = externalIdSchema
  .optional()
  .describe(
    "A back end's own id for its user. It needs an account's token, which then plays the seat.",
  );

type ArrivalFields = { name: z.ZodOptional<Field<string>>; externalId: typeof externalIdField };

/** Who asks for a seat. */
export const arrivalFields: ArrivalFields = {
  name: nameSchema
    .optional()
    .describe("A guest's name. Without it, the calling account takes the seat."),
  externalId: externalIdField,
};

const ELO_EXPECTED = `An Elo is a whole number from ${ELO_RANGE.min} to ${ELO_RANGE.max}.`;

export const eloField: z.ZodOptional<z.ZodNumber> = z
  .int(ELO_EXPECTED)
  .min(ELO_RANGE.min)
  .max(ELO_RANGE.max)
  .optional()
  .describe(
    'For `expert` in a type with an `eloRange`: the strength to hold it to. By default it plays its best.',
  );

export const newPlayerOf = (types: readonly TypeSchemas[]): z.ZodType =>
  z.union(
    [
      nameSchema,
      z.strictObject({ name: nameSchema, externalId: externalIdField }),
      z.strictObject({ open: z.literal(true) }).describe('A seat for somebody to join.'),
      z.strictObject({ me: z.literal(true) }).describe('The calling account.'),
      z
        .strictObject({ bot: botLevelField(types), elo: eloField })
        .describe("One of the type's `botLevels`."),
      z
        .strictObject({ account: nameSchema })
        .describe('A challenge: the seat is kept for the account of this name.'),
    ],
    'A player is a name such as "John", {"bot": "easy"}, {"open": true}, {"me": true} or {"account": "Ann"}.',
  );

const seatCount = ({ seats: { min, max } }: Rules): string =>
  min === max ? `${min}` : `${min} to ${max}`;

/** One object for each game type, told apart by `type`, with `fieldsFor` beside its terms. */
export function orderSchema<Order>(
  types: readonly TypeSchemas[],
  pattern: string,
  fieldsFor: (rules: Rules) => z.ZodRawShape,
  typesAre = 'The game types are',
): Field<Order> {
  const objectFor = ({ rules, name, options }: TypeSchemas): z.ZodObject =>
    name(
      pattern,
      z.strictObject({
        type:
          rules.type === DEFAULT_TYPE ? z.literal(rules.type).optional() : z.literal(rules.type),
        ...fieldsFor(rules),
        options: options.prefault({}),
        clock: namedClockSchema.optional(),
        rated: z
          .boolean()
          .default(false)
          .describe(
            "Needs a clock. Beside bots, it seats only accounts, or only one back end's users.",
          ),
      }),
    );

  return z
    .discriminatedUnion('type', types.map(objectFor) as [z.ZodObject, ...z.ZodObject[]], {
      error: (issue) =>
        issue.code === 'invalid_union'
          ? `${typesAre}: ${types.map(({ rules }) => rules.type).join(', ')}.`
          : undefined,
    })
    .transform((order) => ({ type: DEFAULT_TYPE, clock: null, ...order }) as Order);
}

const oneGameFields = {
  wallet: z
    .boolean()
    .default(false)
    .describe("At a table: takes each account's buy-in from its wallet, and seats no guests."),
  entropy: entropyField,
};

const gameFields = (rules: Rules, newPlayer: z.ZodType): z.ZodRawShape => ({
  players: z
    .array(
      newPlayer,
      `${rules.title} takes a list of ${seatCount(rules)} players, such as ["John", "Tom"].`,
    )
    .min(rules.seats.min)
    .max(rules.seats.max),
  visibility: z
    .enum(VISIBILITIES)
    .default('public')
    .describe(
      'An unlisted game is in no list of games. Only its seats, its creator and admins can read a private one.',
    ),
  hints: z.boolean().optional().describe('By default true, unless the game is rated.'),
  takebacks: z
    .boolean()
    .default(false)
    .describe('For an unrated game of a type that has `takesTakebacks`.'),
  metadata: metadataField,
  ...oneGameFields,
});

const matchFields = (rules: Rules): z.ZodRawShape => ({
  ...arrivalFields,
  seats: z
    .int(`${rules.title} has ${seatCount(rules)} seats.`)
    .min(rules.seats.min)
    .max(rules.seats.max)
    .default(rules.seats.min),
  ticket: z
    .string()
    .regex(/^[\w-]{22,100}$/, 'A ticket is 22 to 100 random letters, digits, "-" and "_".')
    .optional()
    .describe(
      'A random secret of the caller. Asking again with it gives the same waiting game, ' +
        'which is offered only while the caller reports presence.',
    ),
  ...oneGameFields,
});

export type OrderSchemas = Readonly<{ newGame: Field<GameOrder>; newMatch: Field<MatchOrder> }>;

export const orderSchemas = (
  names: SchemaNames,
  types: readonly TypeSchemas[],
  newPlayer: z.ZodType,
): OrderSchemas => ({
  newGame: names.add(
    'NewGame',
    orderSchema<GameOrder>(types, 'New*Game', (rules) => gameFields(rules, newPlayer)),
  ),
  newMatch: names.add('NewMatch', orderSchema<MatchOrder>(types, 'New*Match', matchFields)),
});
