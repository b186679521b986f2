import { z } from 'zod';
import { DEFAULT_TYPE } from '../../domain/catalog.js';
import { VISIBILITIES } from '../../domain/game.js';
import { nameSchema } from '../../domain/player.js';
import type { GameOrder } from '../../services/new-games.js';
import { entropyField, TYPE_NAMES, type Field } from './fields.js';
import { TYPE_SCHEMAS, type TypeSchemas } from './per-type.js';

const playerSchema = z
  .union([nameSchema, z.strictObject({ name: nameSchema })], 'A player is a name, such as "John".')
  .meta({ id: 'NewPlayer' });

function orderOf({ rules, prefix, options }: TypeSchemas): z.ZodObject {
  const { min, max } = rules.seats;
  const count = min === max ? min : `${min} to ${max}`;
  const type = z.literal(rules.type);
  return z
    .strictObject({
      type: rules.type === DEFAULT_TYPE ? type.optional() : type,
      players: z
        .array(
          playerSchema,
          `${rules.title} takes a list of ${count} players, such as ["John", "Tom"].`,
        )
        .min(min)
        .max(max),
      options: options.prefault({}),
      visibility: z
        .enum(VISIBILITIES)
        .default('public')
        .describe('An unlisted game is in no list of games.'),
      entropy: entropyField,
    })
    .meta({ id: `New${prefix}Game` });
}

const orders = TYPE_SCHEMAS.map(orderOf) as [z.ZodObject, ...z.ZodObject[]];

export const newGameSchema: Field<GameOrder> = z
  .discriminatedUnion('type', orders, {
    error: (issue) =>
      issue.code === 'invalid_union' ? `The game types are: ${TYPE_NAMES.join(', ')}.` : undefined,
  })
  .transform((order) => ({ ...order, type: order.type ?? DEFAULT_TYPE }) as GameOrder)
  .meta({ id: 'NewGame' });
