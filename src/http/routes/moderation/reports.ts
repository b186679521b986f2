import { z } from 'zod';
import { REPORT_REASONS, subjectIdOf, type Subject } from '../../../domain/moderation/report.js';
import { invalidField } from '../../../services/core/problem.js';
import type { ReportView } from '../../../services/moderation/reports.js';
import type { Services } from '../../../services/services.js';
import { LONG_READ } from '../../long-reads.js';
import { EXAMPLE_GAME_ID, EXAMPLE_PLAYER_ID } from '../../openapi/examples.js';
import { json, noContent } from '../../openapi/route-docs.js';
import { addressOf, adminOf, callerOf } from '../../requests.js';
import { idParams, noQuery, pageFields, pageOf, queryId, timeField } from '../../schemas/fields.js';
import { named } from '../../schemas/names.js';
import type { App } from '../routes.js';
import { ADMIN_ACCESS, ADMIN_TAGS } from './common.js';

const newReport = z.strictObject({
  playerId: queryId().optional().describe('The player whose name is reported.'),
  gameId: queryId().optional().describe('With `line`, in place of `playerId`.'),
  line: z.int32("A line's number is a whole number from 1.").min(1).optional(),
  reason: z.enum(REPORT_REASONS).default('other'),
});

const reportedSchema = z.object({ id: z.string() }).apply(named('Reported'));

const reportSchema = z
  .object({
    id: z.string(),
    playerId: z.string().nullable().describe('Whose name or line it is, where that is known.'),
    name: z.string().nullable().describe("That player's name today."),
    line: z
      .object({
        gameId: z.string(),
        number: z.int(),
        text: z.string().nullable().describe('Null if its game is gone.'),
      })
      .nullable()
      .describe('Null where the name is what was reported.'),
    count: z.int().describe("How many reported it. One address's guests count as one."),
    reasons: z.record(z.enum(REPORT_REASONS), z.int()).describe('How many gave each reason.'),
    createdAt: timeField().describe('When it was first reported.'),
  })
  .apply(named('Report'));

const EXAMPLE: ReportView = {
  id: subjectIdOf({ gameId: EXAMPLE_GAME_ID, line: 1 }),
  playerId: EXAMPLE_PLAYER_ID,
  name: 'John',
  line: { gameId: EXAMPLE_GAME_ID, number: 1, text: 'Visit spam.example' },
  count: 2,
  reasons: { spam: 2, abuse: 0, privacy: 0, other: 0 },
  createdAt: '2026-01-02T07:43:02.400Z',
};

function subjectOf({ playerId, gameId, line }: z.output<typeof newReport>): Subject {
  const hasNoLine = gameId === undefined && line === undefined;
  if (playerId !== undefined && hasNoLine) return { playerId };
  if (playerId === undefined && gameId !== undefined && line !== undefined) return { gameId, line };
  throw invalidField(
    '',
    'Send playerId to report a name, or gameId and line to report a chat line.',
  );
}

export function reportRoutes(app: App, services: Services): void {
  app.post(
    '/v1/reports',
    {
      schema: {
        tags: ['Club'],
        operationId: 'report',
        summary: 'Report a name or a chat line to the admins',
        querystring: noQuery,
        body: newReport,
        response: {
          200: json('You have reported it already.', reportedSchema),
          201: json("It is on the admins' list.", reportedSchema),
        },
        docs: {
          token: 'required',
          scope: 'play',
          errors: ['not-found', 'limit-reached'],
          bodyExamples: {
            'A name': { playerId: EXAMPLE_PLAYER_ID, reason: 'abuse' },
            'A chat line': { gameId: EXAMPLE_GAME_ID, line: 1, reason: 'spam' },
          },
          example: { id: EXAMPLE.id },
        },
      },
    },
    async (request, reply) => {
      const caller = await callerOf(services, request);
      const subject = subjectOf(request.body);
      if ('gameId' in subject) await services.privacy.requireGame(subject.gameId, caller);
      const { reason } = request.body;
      const address = addressOf(request);
      const { id, isNew } = await services.reports.add({ subject, reason, caller, address });
      reply.code(isNew ? 201 : 200);
      return { id };
    },
  );

  app.get(
    '/v1/admin/reports',
    {
      ...LONG_READ,
      schema: {
        ...ADMIN_TAGS,
        operationId: 'listReports',
        summary: 'List the open reports',
        querystring: z.strictObject(pageFields),
        response: { 200: json('One for each name or line, oldest first.', pageOf(reportSchema)) },
        docs: { ...ADMIN_ACCESS, example: { items: [EXAMPLE], nextCursor: null } },
      },
    },
    async (request) => {
      await adminOf(services, request);
      return services.reports.list(request.query);
    },
  );

  app.delete(
    '/v1/admin/reports/:id',
    {
      schema: {
        ...ADMIN_TAGS,
        operationId: 'closeReport',
        summary: 'Close a report',
        params: idParams("The report's id.", EXAMPLE.id),
        querystring: noQuery,
        response: { 204: noContent('It is off the list, until somebody reports it again.') },
        docs: { ...ADMIN_ACCESS, errors: ['not-found'] },
      },
    },
    async (request, reply) => {
      await services.reports.close(await adminOf(services, request), request.params.id);
      reply.code(204);
    },
  );
}
