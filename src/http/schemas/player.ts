// The answers about players.
import { z } from 'zod';
import { PLAYER_KINDS } from '../../domain/core/player.js';
import { pageOf } from './fields.js';
import { named } from './names.js';

const tallyShape = {
  played: z.int().describe('Finished games. Abandoned ones do not count.'),
  won: z.int(),
  drawn: z.int(),
  lost: z.int(),
};

const externalId = z
  .string()
  .optional()
  .describe("A back end's id for its user, where it asks for its own by `owner` or `externalId`.");

export const programMark: z.ZodType = z
  .boolean()
  .optional()
  .describe('There, and true, for an account that says it is a program.');

export const playerSchema: z.ZodType = z
  .object({
    id: z.string(),
    name: z.string(),
    kind: z.enum(PLAYER_KINDS),
    level: z.string().optional().describe("A bot's, in a tournament."),
    program: programMark,
    externalId,
  })
  .apply(named('Player'));

export const ratingsSchema: z.ZodType = z.array(
  z
    .object({
      type: z.string(),
      rating: z.int().describe('1000 + 40 × (mu − 3 × sigma).'),
      mu: z.number(),
      sigma: z.number(),
      games: z.int().describe('Rated games.'),
    })
    .apply(named('Rating')),
);

export const statsSchema: z.ZodType = z
  .object({
    player: playerSchema,
    ...tallyShape,
    types: z
      .array(z.object({ type: z.string(), ...tallyShape }))
      .describe('The same, by game type.'),
    ratings: ratingsSchema,
    headToHead: pageOf(
      z.object({ opponent: playerSchema, ...tallyShape }).apply(named('HeadToHead')),
    ),
  })
  .apply(named('Stats'));

export const leaderboardRowSchema: z.ZodType = z
  .object({
    rank: z.int().describe('From 1. Players who are level share one.'),
    playerId: z.string(),
    name: z.string(),
    kind: z.enum(PLAYER_KINDS).describe("Anyone can play under a guest's name."),
    program: programMark,
    externalId,
    rating: z.int().optional().describe('Where the player is ranked by one.'),
    ...tallyShape,
  })
  .apply(named('LeaderboardRow'));
