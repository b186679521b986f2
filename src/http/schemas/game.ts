// The answers about games.
import { z } from 'zod';
import { roundShape } from '../../domain/games/dice/schemas.js';
import { ENTRY_KINDS, STATUSES, VISIBILITIES } from '../../domain/core/game.js';
import { RESULTS } from '../../domain/core/outcome.js';
import { PLAYER_KINDS } from '../../domain/core/player.js';
import { timeField } from './fields.js';
import { named, refTo, type SchemaNames } from './names.js';
import { namedClockSchema } from './new-game.js';
import { botLevelField, type TypeSchemas } from './per-type.js';
import { programMark } from './player.js';
import { givenInvitationField } from './visibility.js';

const seatOf = (types: readonly TypeSchemas[]): z.ZodType =>
  z.object({
    seat: z.int(),
    id: z.string().optional().describe("The player's id. An open seat has none."),
    name: z.string().optional(),
    kind: z
      .enum([...PLAYER_KINDS, 'open', 'reserved'])
      .describe('A `reserved` seat waits for the account that `id` and `name` tell.'),
    program: programMark,
    externalId: z
      .string()
      .optional()
      .describe("A back end's id for its user. Only that account is shown it."),
    level: botLevelField(types).optional().describe("A bot's."),
    elo: z.int().optional().describe('The strength that an `expert` is held to, if it is.'),
    hasLeft: z
      .boolean()
      .optional()
      .describe('There, and true, for a seat that has left a game which goes on.'),
    reserved: z.boolean().optional().describe('An open seat of a rematch, kept for its holder.'),
  });

const outcomeSchema = z
  .object({
    result: z.enum(RESULTS),
    winners: z.array(z.int()).describe('Seats. Empty unless the result is `win`.'),
    places: z.array(z.int()).describe("Each seat's rank from 1. Ties share; leavers come last."),
    reason: z
      .string()
      .describe(
        'Why it ended, such as `target-reached`, `resigned` or `quit`. A tournament abandons a game as `no-show`, `forfeit`, `decided` or `cancelled`.',
      ),
  })
  .apply(named('Outcome'));

const fairnessSchema = z
  .object({
    commitment: z.string().describe("The SHA-256 of the seed's bytes, in hex."),
    seed: z.string().nullable().describe('In hex, once the game is over.'),
  })
  .apply(named('Fairness'));

const gameOf = ({ rules, options, shownMove, view }: TypeSchemas, seat: z.ZodType): z.ZodObject =>
  z.object({
    id: z.string(),
    type: z.literal(rules.type),
    status: z.enum(STATUSES),
    version: z.int().describe('The number of the latest entry.'),
    options,
    players: z.array(seat),
    toAct: z.array(z.int()).describe('The seats that may move now.'),
    state: view,
    you: z
      .object({
        seats: z.array(z.int()).describe("The seats that the caller's token controls."),
        seat: z.int().describe('The one of them that this view is for.'),
        legal: z
          .array(shownMove)
          .describe(
            "That seat's moves now. Each can be sent back as it is, but Scrabble lists kinds.",
          ),
        canCallOff: z
          .boolean()
          .optional()
          .describe('There, and true, while the caller can call the game off.'),
        canTakeBack: z
          .boolean()
          .optional()
          .describe('There, and true, while the caller can ask for a takeback.'),
      })
      .nullable()
      .describe('Null for a spectator.'),
    outcome: outcomeSchema.nullable(),
    message: z.string().describe('One line for people, such as "Tom wins".'),
    fairness: fairnessSchema,
    visibility: z.enum(VISIBILITIES),
    practice: z
      .boolean()
      .describe('Whether the caller chose the luck or the position, or a move was taken back.'),
    rated: z.boolean(),
    unratedReason: z
      .string()
      .optional()
      .describe('Why a game that was asked for as rated is not: its options make no fair contest.'),
    ...(rules.stakes && {
      wallet: z.boolean().describe("Whether the chips are from accounts' wallets."),
    }),
    hints: z.boolean().describe('Whether hints are allowed, where the type has any.'),
    takebacks: z.boolean(),
    takebackAskedBy: z.int().optional().describe('The seat whose request for a takeback is open.'),
    clock: namedClockSchema.optional(),
    deadline: timeField()
      .nullable()
      .optional()
      .describe('With a clock: when the next seat runs out of time.'),
    timeLeftMs: z
      .array(z.int())
      .optional()
      .describe("With a bank of time: each seat's, when its clock last started or stopped."),
    rematchId: z.string().optional().describe('Once somebody has asked for a rematch.'),
    rematchOf: z
      .string()
      .optional()
      .describe('The game before. Unless the rematch is public, only those seated are shown it.'),
    tournamentId: z.string().nullable().describe('The tournament that the game belongs to.'),
    metadata: z
      .record(z.string(), z.string())
      .optional()
      .describe("Only the creator's token and account are shown it."),
    createdAt: timeField(),
    updatedAt: timeField(),
  });

const entryOf = (types: readonly TypeSchemas[]): z.ZodType =>
  z.object({
    number: z.int().describe('From 0, without gaps.'),
    kind: z.enum(ENTRY_KINDS),
    seat: z.int().nullable(),
    move: z.union(types.map(({ shownMove }) => shownMove)).nullable(),
    events: z.array(z.union(types.map(({ event }) => event))),
    lines: z.array(z.string()).describe('The events in words, as the transcript has them.'),
    backTo: z.int().optional().describe('In a `takeback`: the entry whose state stands again.'),
    entropy: z.string().nullable().describe("What the caller stirred into this entry's draws."),
    at: timeField(),
  });

const tokenField = z.string().describe("Controls the caller's guests. Keep it: no read shows it.");

export type GameSchemas = Readonly<
  Record<'game' | 'gameWithToken' | 'seatedGame' | 'entry' | 'update', z.ZodType>
>;

export function gameSchemas(names: SchemaNames, types: readonly TypeSchemas[]): GameSchemas {
  const seat = names.add('Seat', seatOf(types));
  const byType = types.map(
    (type) => [type.rules.type, type.name('*Game', gameOf(type, seat))] as const,
  );
  const games = byType.map(([, game]) => game);
  // Without the mapping, generators take the schemas' names for the values of `type`.
  const mapping = Object.fromEntries(byType.map(([type, game]) => [type, refTo(game)]));
  // Not built on Game: generators read allOf with a discriminator as one more game type.
  const gameWith = (secrets: z.ZodRawShape): z.ZodType =>
    z.intersection(z.xor(games), z.object(secrets));
  const game = names.add('Game', z.xor(games), {
    discriminator: { propertyName: 'type', mapping },
  });
  const entry = names.add('Entry', entryOf(types));
  return {
    game,
    gameWithToken: names.add(
      'GameWithToken',
      gameWith({ token: tokenField, invitation: givenInvitationField }),
    ),
    // An account needs no token but its session's.
    seatedGame: names.add('SeatedGame', gameWith({ token: tokenField.optional() })),
    entry,
    update: names.add('Update', z.object({ entry, game })),
  };
}

export const chatLineSchema: z.ZodType = z
  .object({
    number: z.int().describe('From 1, without gaps but for the lines of those whom you block.'),
    seat: z.int(),
    playerId: z
      .string()
      .optional()
      .describe('Who said it. Before the start, a seat can change hands.'),
    text: z.string(),
    removed: z
      .boolean()
      .optional()
      .describe(
        'There, and true, once `text` is `(removed)` by an admin or `(erased)` with its speaker.',
      ),
    rematchId: z.string().optional().describe('On the line that announces a rematch.'),
    rematch: z
      .enum(['offered', 'accepted', 'declined'])
      .optional()
      .describe('On the lines that offer a rematch and answer the offer.'),
    at: timeField(),
  })
  .apply(named('ChatLine'));

export const roundSchema: z.ZodType = z
  .object({ ...roundShape, at: timeField() })
  .apply(named('Round'));
