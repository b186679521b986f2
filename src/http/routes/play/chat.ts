import { z } from 'zod';
import { lineOfText } from '../../../domain/core/text.js';
import type { Services } from '../../../services/services.js';
import { EXAMPLES } from '../../openapi/examples.js';
import { json } from '../../openapi/route-docs.js';
import { readerOf, writeRequestOf } from '../../requests.js';
import {
  noQuery,
  pageFields,
  pageOf,
  queryNumber,
  seatField,
  userField,
  writeFields,
} from '../../schemas/fields.js';
import { chatLineSchema } from '../../schemas/game.js';
import { waitFields, waitOf } from '../../waiting.js';
import { gameParams, type App } from '../routes.js';

const common = { tags: ['Play apart'], params: gameParams };

const chatPageSchema = pageOf(chatLineSchema).extend({
  removals: z.int().optional().describe('If you sent `removals`: send this one next time.'),
  removed: z
    .array(z.int())
    .optional()
    .describe('With `removals`: if that has changed, the numbers of all removed lines.'),
});

export function chatRoutes(app: App, services: Services): void {
  app.post(
    '/v1/games/:id/chat',
    {
      schema: {
        ...common,
        operationId: 'say',
        summary: 'Say something at the table',
        querystring: noQuery,
        body: z.strictObject({
          text: lineOfText('A chat line', 500),
          seat: seatField("Who speaks. By default, the caller's first seat."),
          externalId: userField,
          expectedVersion: writeFields.expectedVersion,
        }),
        response: { 201: json('The line, which is on disk.', chatLineSchema) },
        docs: {
          token: 'required',
          scope: 'play',
          isIdempotent: true,
          errors: ['not-found', 'stale-version'],
          bodyExamples: { 'A greeting': { text: 'Good luck!' } },
          example: EXAMPLES.chatLine,
        },
      },
    },
    async (request, reply) => {
      const line = await services.chat.say(
        await writeRequestOf(services, request),
        request.body.text,
        request.body.seat,
      );
      reply.code(201);
      return line;
    },
  );

  app.get(
    '/v1/games/:id/chat',
    {
      schema: {
        ...common,
        operationId: 'listChat',
        summary: "Read a table's chat, or wait for its next line",
        description: "With an account's token, the lines of those whom it blocks are left out.",
        querystring: z.strictObject({
          ...waitFields('Only lines with a higher number.'),
          removals: queryNumber()
            .optional()
            .describe('Also stop waiting when a line is removed. Send 0 at first.'),
          ...pageFields,
        }),
        response: { 200: json('Lines, oldest first.', chatPageSchema) },
        docs: {
          token: 'if-private',
          errors: ['not-found'],
          example: { items: [EXAMPLES.chatLine], nextCursor: null },
        },
      },
    },
    async (request, reply) => {
      const { params, query } = request;
      const wait = waitOf(query, reply);
      const caller = await readerOf(services, request);
      return services.chatReading.page({ ...query, gameId: params.id, caller }, wait);
    },
  );
}
