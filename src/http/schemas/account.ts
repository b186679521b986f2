import { z } from 'zod';
import { LEDGER_KINDS } from '../../domain/wallets/wallet.js';
import { STYLE_NAMES, type Avatar } from '../../services/identity/avatars.js';
import { timeField, type Field } from './fields.js';
import { playerSchema, programMark, ratingsSchema } from './player.js';
import { named } from './names.js';

const MAX_PASSWORD_LENGTH = 256;

export const givenPassword: z.ZodString = z.string().max(MAX_PASSWORD_LENGTH);

export const newPassword: z.ZodString = z
  .string(`A password has 8 to ${MAX_PASSWORD_LENGTH} characters.`)
  .min(8)
  .max(MAX_PASSWORD_LENGTH);

export const programField: z.ZodOptional<z.ZodBoolean> = z
  .boolean()
  .optional()
  .describe('Whether a program plays this account. It is shown as one, and nothing else changes.');

export const avatarSchema: Field<Avatar> = z
  .strictObject({
    style: z.enum(STYLE_NAMES).default('pixel-art'),
    colors: z
      .record(z.string(), z.string().regex(/^#[0-9a-fA-F]{6}$/, 'A colour is written as #rrggbb.'))
      .default({})
      .describe('By part. /v1/avatar-styles lists the parts.'),
    features: z
      .record(z.string(), z.string())
      .default({})
      .describe('By feature, one of its choices.'),
  })
  .apply(named('Avatar'));

export const avatarStyleSchema: z.ZodType = z
  .object({
    style: z.string(),
    colors: z.array(z.string()).describe('The parts that take a colour.'),
    features: z.record(z.string(), z.array(z.string())).describe("Each feature's choices."),
  })
  .apply(named('AvatarStyle'));

export const sessionSchema: z.ZodType = z
  .object({
    token: z.string().describe("Plays the account's seats, in every game."),
    player: playerSchema,
    expiresAt: timeField(),
  })
  .apply(named('Session'));

export const profileSchema: z.ZodType = z
  .object({
    id: z.string(),
    name: z.string(),
    program: programMark,
    admin: z.boolean().optional().describe('There, and true, if this token can use `/v1/admin`.'),
    chips: z.int().describe('In the wallet.'),
    chipsAtTables: z.int().describe('Bought in at tables that are still open.'),
    avatar: avatarSchema,
    ratings: ratingsSchema,
  })
  .apply(named('Profile'));

export const ledgerLineSchema: z.ZodType = z
  .object({
    number: z.int().describe('From 1, without gaps.'),
    kind: z.enum(LEDGER_KINDS),
    amount: z.int().describe('Negative where chips left the wallet.'),
    balance: z.int().describe("The wallet's chips after this line."),
    gameId: z.string().nullable(),
    at: timeField(),
  })
  .apply(named('LedgerLine'));
