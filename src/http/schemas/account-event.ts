import { z } from 'zod';
import { EVENT_TYPES } from '../../domain/events/account-events.js';
import type { AccountEvent } from '../../services/events/event-log.js';
import { EXAMPLE_GAME_ID } from '../openapi/examples.js';
import { timeField } from './fields.js';
import { named } from './names.js';

// A game of one's own has the name "…Event" for its events, and its type could be "account".
export const accountEventSchema: z.ZodType = z
  .object({
    id: z.int().describe('From 1 for each account, without gaps.'),
    type: z.string().describe(`One of ${EVENT_TYPES.join(', ')}. Later releases add more.`),
    at: timeField(),
    gameId: z.string().nullable(),
    version: z.int().nullable().describe("The game's, after what caused the event."),
    seats: z
      .array(z.int())
      .describe(
        "The account's seats. In `game.turn`, those that have come to act, and in `challenge.received` and `challenge.cancelled` those kept for it.",
      ),
    externalIds: z.array(z.string()).describe("Of those seats that are the account's users."),
    metadata: z
      .record(z.string(), z.string())
      .nullable()
      .describe("The game's, if the account created it."),
    tournamentId: z.string().nullable().describe('In the events of a tournament and of its games.'),
    round: z
      .int()
      .nullable()
      .describe("In a tournament's own events: the round that has started, or was the last."),
  })
  .apply(named('FeedItem'));

export const EXAMPLE_EVENT: AccountEvent = {
  id: 12,
  type: 'game.turn',
  at: '2026-01-02T07:43:02.400Z',
  gameId: EXAMPLE_GAME_ID,
  version: 1,
  seats: [1],
  externalIds: ['7'],
  metadata: { channel: 'general' },
  tournamentId: null,
  round: null,
};
