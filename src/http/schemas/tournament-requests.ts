// The bodies of the writes to a tournament. Rules across fields are the services' to check.
import { z } from 'zod';
import { LEVEL_NAME } from '../../domain/core/bots.js';
import { VISIBILITIES } from '../../domain/core/game.js';
import { lineOfText } from '../../domain/core/text.js';
import {
  DEFAULT_NO_SHOW_SECONDS,
  MAX_ENTRANTS,
  MAX_GAMES_PER_PAIRING,
  MAX_NO_SHOW_SECONDS,
  MAX_SWISS_ROUNDS,
} from '../../domain/tournaments/limits.js';
import { isForTwo } from '../../domain/tournaments/settings.js';
import { FORMATS } from '../../domain/tournaments/tournament.js';
import type { EntryOrder, ResultOrder, TournamentOrder } from '../../services/tournaments/views.js';
import { queryId, timeField, type Field } from './fields.js';
import type { SchemaNames } from './names.js';
import { arrivalFields, eloField, orderSchema } from './new-game.js';
import type { TypeSchemas } from './per-type.js';
import { invitationField } from './visibility.js';

const MAX_NAME_LENGTH = 80;

export const countUpTo = (max: number = 2 ** 31 - 1): z.ZodNumber =>
  z.int(`Expected a whole number from 1 to ${max}.`).min(1).max(max);

// A club means its own evening, so a time without a zone is not taken for UTC.
const zonedTime = z.iso.datetime({ offset: true });

const tournamentFields = (newPlayer: z.ZodType): z.ZodRawShape => ({
  name: lineOfText("A tournament's name", MAX_NAME_LENGTH),
  format: z.enum(FORMATS),
  rounds: countUpTo(MAX_SWISS_ROUNDS)
    .optional()
    .describe('Only for a Swiss. By default as many as a knockout of its entrants would have.'),
  gamesPerPairing: countUpTo(MAX_GAMES_PER_PAIRING).default(1).describe('Seats alternate.'),
  hints: z.boolean().default(false),
  visibility: z
    .enum(VISIBILITIES)
    .default('public')
    .describe(
      'An unlisted tournament is in no public list, and nor are its games. Only its organiser, its entrants and admins can read a private one.',
    ),
  overTheBoard: z
    .boolean()
    .default(false)
    .describe('No games are created, and the organiser enters each result.'),
  entrants: z
    .array(newPlayer, `Expected a list of up to ${MAX_ENTRANTS}, such as ["John", "Tom"].`)
    .max(MAX_ENTRANTS)
    .default([])
    .describe('As the players of a game, but with no open seats. Others can join later.'),
  startsAt: timeField()
    .refine(
      (text) => zonedTime.safeParse(text).success,
      'Expected a time with its zone, such as 2026-01-31T18:30:00Z or 2026-01-31T19:30:00+01:00.',
    )
    .transform((text) => Date.parse(text))
    .optional()
    .describe('When it starts by itself. Without it, the organiser starts it.'),
  noShowSeconds: countUpTo(MAX_NO_SHOW_SECONDS)
    .default(DEFAULT_NO_SHOW_SECONDS)
    .describe('How long a player has for their first move of a game, before they forfeit it.'),
});

export type NewTournamentSchema = Field<TournamentOrder>;

export const newTournamentSchema = (
  names: SchemaNames,
  types: readonly TypeSchemas[],
  newPlayer: z.ZodType,
): NewTournamentSchema => {
  const fields = tournamentFields(newPlayer);
  return names.add(
    'NewTournament',
    orderSchema<TournamentOrder>(
      types.filter(({ rules }) => isForTwo(rules)),
      'New*Tournament',
      () => fields,
      'A tournament is of a game type that two can play',
    ),
  );
};

export const entrySchema: Field<EntryOrder> = z.strictObject({
  ...arrivalFields,
  invitation: invitationField,
  bot: z
    .string()
    .regex(LEVEL_NAME, 'Expected a level, such as "hard".')
    .optional()
    .describe("For the organiser: enters a bot of this level, one of the type's `botLevels`."),
  elo: eloField,
});

export const startSchema: Field<{ rounds?: number }> = z.strictObject({
  rounds: countUpTo(MAX_SWISS_ROUNDS)
    .optional()
    .describe('Only for a Swiss: in place of the number that it was created with.'),
});

export const withdrawalSchema: Field<{ entrant?: number }> = z.strictObject({
  entrant: countUpTo()
    .optional()
    .describe("An entrant's number. By default the one whom the caller plays."),
});

export const resultSchema: Field<ResultOrder> = z.strictObject({
  gameId: queryId().optional().describe('In place of `round`, `board` and `game`.'),
  round: countUpTo().optional().describe('By default the current one.'),
  board: countUpTo().optional(),
  game: countUpTo().optional().describe("By default the pairing's first that has no result."),
  scores: z
    .array(z.number(), 'Expected two scores, such as [1, 0] or [0.5, 0.5].')
    .length(2)
    .describe("By the pairing's `players`: [1, 0], [0.5, 0.5], [0, 1] or [0, 0]."),
  forfeit: z.boolean().optional().describe('Whether the tie-breaks count the game as unplayed.'),
});
