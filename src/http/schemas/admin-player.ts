// What admins are told of players, and of what was done to them.
import { z } from 'zod';
import { PLAYER_KINDS } from '../../domain/core/player.js';
import { ADMIN_ACTIONS } from '../../domain/moderation/admin-act.js';
import { timeField } from './fields.js';
import { named } from './names.js';
import { playerSchema, programMark } from './player.js';

export const adminPlayerSchema: z.ZodType = z
  .object({
    id: z.string(),
    name: z.string(),
    kind: z.enum(PLAYER_KINDS),
    program: programMark,
    ownerId: z.string().nullable().describe('The account whose back end has this guest as a user.'),
    admin: z.boolean(),
    deleted: z.boolean().describe('A deleted account, or an erased user.'),
    banned: z.boolean().describe("By a ban of their own. A user is also covered by their owner's."),
    bannedAt: timeField().nullable(),
    banReason: z.string().nullable(),
    createdAt: timeField(),
  })
  .apply(named('AdminPlayer'));

export const adminLogLineSchema: z.ZodType = z
  .object({
    id: z.string(),
    action: z.enum(ADMIN_ACTIONS).describe('Later releases may add to these.'),
    admin: playerSchema.nullable().describe("Null for the operator's own command."),
    playerId: z.string().nullable().describe('To whom it was done.'),
    player: playerSchema.nullable().describe('As they are called now. Null once nothing is kept.'),
    gameId: z.string().nullable(),
    facts: z
      .record(z.string(), z.union([z.number(), z.string()]))
      .describe('Numbers and ids that say more, such as which chat line.'),
    at: timeField(),
  })
  .apply(named('AdminLogLine'));
