// The answers about tournaments.
import { z } from 'zod';
import { VISIBILITIES } from '../../domain/core/game.js';
import {
  ENTRANT_STATUSES,
  FORMATS,
  RESULT_KINDS,
  TOURNAMENT_STATUSES,
} from '../../domain/tournaments/tournament.js';
import { pageOf, timeField } from './fields.js';
import { named } from './names.js';
import { namedClockSchema } from './new-game.js';
import { playerSchema } from './player.js';
import { givenInvitationField } from './visibility.js';

const tournament = z.object({
  id: z.string(),
  name: z.string(),
  type: z.string().describe('The game type.'),
  format: z.enum(FORMATS),
  status: z.enum(TOURNAMENT_STATUSES),
  round: z.int().describe('The current round, from 1. It is 0 until the start.'),
  rounds: z.int().nullable().describe('Null while it depends on who enters.'),
  gamesPerPairing: z.int(),
  options: z.record(z.string(), z.unknown()).describe("As a game's spectator sees them."),
  clock: namedClockSchema.nullable(),
  rated: z.boolean(),
  hints: z.boolean(),
  visibility: z.enum(VISIBILITIES),
  overTheBoard: z.boolean(),
  startsAt: timeField().nullable(),
  noShowSeconds: z.int(),
  organiser: playerSchema.nullable().describe('The account that created it, if one did.'),
  entrantCount: z.int(),
  version: z.int().describe('Rises with every entry, withdrawal, round, new game and result.'),
  progress: z
    .object({ decided: z.int(), games: z.int() })
    .describe("How many of the current round's games have a result."),
  winners: z.array(playerSchema).describe('Empty until it is finished.'),
  createdAt: timeField(),
  startedAt: timeField().nullable(),
  endedAt: timeField().nullable(),
  you: z
    .object({
      isOrganiser: z.boolean(),
      entrants: z.array(z.int()).describe('The numbers of the entrants whom the caller plays.'),
      gameIds: z.array(z.string()).describe('Their games that are not over, challenges included.'),
    })
    .optional()
    .describe('Left out for a spectator, and in a list once the tournament is over.'),
});

export const tournamentSchema: z.ZodType = tournament.apply(named('Tournament'));

export const createdTournamentSchema: z.ZodType = tournament
  .extend({
    token: z
      .string()
      .describe("The organiser's. It also plays the guests in `entrants`. No read shows it."),
    invitation: givenInvitationField,
  })
  .apply(named('CreatedTournament'));

export const joinedTournamentSchema: z.ZodType = tournament
  .extend({
    entrant: z.int().describe("The new entrant's number."),
    token: z.string().optional().describe("A guest's, for all their games. No read shows it."),
  })
  .apply(named('JoinedTournament'));

const entrantStatus = z
  .enum(ENTRANT_STATUSES)
  .describe('The games of an `invited` account are challenges, until it joins.');

export const entrantSchema: z.ZodType = z
  .object({
    number: z.int().describe('From 1, in order of entry. It never changes.'),
    player: playerSchema,
    rating: z.int().nullable().describe('What the entrant is seeded by.'),
    status: entrantStatus,
    externalId: z
      .string()
      .optional()
      .describe("A back end's id for its user. Only that account is shown it."),
  })
  .apply(named('Entrant'));

// Not named, since every name that ends in "Game" may be that of a game type of one's own.
const pairingGame = z.object({
  number: z.int().describe('From 1, within the pairing.'),
  gameId: z.string().nullable().describe('Null unless a game was created for it.'),
  first: z.int().describe('The index in `players` of who has seat 0.'),
  scores: z.array(z.number()).nullable().describe('By `players`. Null until it has a result.'),
  how: z.enum(RESULT_KINDS).nullable().describe('A `decided` result is from the organiser.'),
  isPlayOff: z.boolean(),
  canBeCorrected: z.boolean().describe('Whether the organiser can still replace the result.'),
});

const pairingSchema = z
  .object({
    board: z.int().describe('From 1. In a knockout it is the place in the bracket.'),
    entrants: z.array(z.int()).describe('The numbers of `players`.'),
    players: z.array(playerSchema).describe('Two, or one for a bye.'),
    gameIds: z.array(z.string()),
    scores: z.array(z.number()).describe('So far, by `players`.'),
    isDecided: z.boolean(),
    winner: z.int().nullable().describe('In a knockout: the number of the entrant who goes on.'),
    games: z.array(pairingGame),
  })
  .apply(named('Pairing'));

export const tournamentRoundSchema: z.ZodType = z
  .object({ round: z.int(), pairings: z.array(pairingSchema) })
  .apply(named('TournamentRound'));

const standingSchema = z
  .object({
    rank: z.int().describe('From 1. Entrants who are level share one.'),
    entrant: z.int().describe("The entrant's number."),
    player: playerSchema,
    status: entrantStatus,
    points: z.number().describe('1 for each win, and 0.5 for each draw.'),
    won: z.int(),
    drawn: z.int(),
    lost: z.int(),
    buchholz: z.number(),
    sonnebornBerger: z.number(),
  })
  .apply(named('Standing'));

export const standingsSchema: z.ZodType = pageOf(standingSchema)
  .extend({
    elo: z
      .object({
        difference: z.number().describe('How much stronger the earlier entrant is.'),
        margin: z
          .number()
          .nullable()
          .describe('Half the 95% interval. Null while the games are too few or too alike.'),
      })
      .nullable()
      .describe('For exactly two entrants, once both have scored.'),
  })
  .apply(named('Standings'));
