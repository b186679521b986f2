// `?format=text`: a game in the console's words, on each route whose docs say `hasText`.
// OpenAPI tells of it only in prose, since a second media type would make every generated
// client's answer "a game or a string".
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { WordedEntry } from '../domain/core/view.js';
import { unfinishedRoundLines } from '../domain/games/dice/notation.js';
import { dice } from '../domain/games/dice/rules.js';
import type { Event as DiceEvent } from '../domain/games/dice/schemas.js';
import { invalidField } from '../services/core/problem.js';
import type { Admitted } from '../services/lobby/admissions.js';
import type { Services } from '../services/services.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set if the answer is to be text. A write notes here where its entries start. */
    textAnswer?: { firstEntry?: number };
  }
}

type ShownGame = Admitted['game'];

// Keeps the answer as cheap as one page of the history, however long the game.
const MAX_ENTRIES = 50;

function takeFormat(request: FastifyRequest): Error | undefined {
  const query = request.query as { format?: unknown };
  const { format } = query;
  if (format === undefined) return undefined;
  if (format !== 'text' && format !== 'json')
    return invalidField('format', 'Expected "json" or "text". The export has other formats.');
  delete query.format;
  if (format === 'text') request.textAnswer = {};
  return undefined;
}

function linesOf(game: ShownGame, entries: readonly WordedEntry[]): string[] {
  const lines = entries.flatMap((entry) => entry.lines);
  if (game.type === dice.type) {
    const events = entries.flatMap((entry) => entry.events) as DiceEvent[];
    const names = game.players.map((player) => (player.kind === 'open' ? '' : player.name));
    lines.push(...unfinishedRoundLines(events, names));
  }
  return lines.at(-1) === game.message ? lines : [...lines, game.message];
}

async function textOf(services: Services, reply: FastifyReply, game: ShownGame): Promise<string> {
  const { textAnswer, query, server } = reply.request;
  const { after = -1 } = query as { after?: number };
  const wanted = textAnswer?.firstEntry ?? after + 1;
  const first = Math.max(wanted, game.version - MAX_ENTRIES + 1);
  const lines = linesOf(game, await services.history.entriesBehind(game, first));
  if (first > wanted)
    lines.unshift(`Earlier moves are at ${server.routeIndex.prefix}/v1/games/${game.id}/export`);
  // First and bare, so that a shell can read them.
  if (reply.statusCode === 201)
    lines.unshift([game.id, game.token, game.invitation].filter(Boolean).join(' '));
  return `${lines.join('\n')}\n`;
}

/** Must come before the routes. */
export function offerTextAnswers(app: FastifyInstance, services: Services): void {
  app.decorateRequest('textAnswer');
  app.addHook('onRoute', (route) => {
    if (route.schema?.docs?.hasText !== true) return;
    route.preValidation = (request, _reply, done) => done(takeFormat(request));
    route.preSerialization = (request, reply, game, done) => {
      if (request.textAnswer === undefined) return done(null, game);
      textOf(services, reply, game as ShownGame).then(
        (text) => {
          reply.type('text/plain; charset=utf-8').serializer(String);
          done(null, text);
        },
        (error: Error) => done(error),
      );
    };
  });
}
