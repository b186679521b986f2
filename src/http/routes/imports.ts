import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyRequest } from 'fastify';
import { MAX_IMPORT_BYTES, MAX_IMPORT_GAMES, type Imported } from '../../services/imports.js';
import { invalidField } from '../../services/problem.js';
import type { Services } from '../../services/services.js';
import { decodeText } from '../../domain/decode-text.js';
import { json } from '../openapi/route-docs.js';
import { callerOf, keyedRequestOf } from '../requests.js';
import { importQuery, pgnFileSchema } from '../schemas/imports.js';
import { schemasOf } from '../schemas/of-catalog.js';
import type { App } from './routes.js';

const CHARSET = /;\s*charset="?([\w-]+)/i;

// The connection is silent while a long file is stored.
const SILENCE_TIMEOUT_MS = 30 * 60_000;
const GAMES_PER_CHUNK = 25;

const EXAMPLE_FILE = '[White "John"]\n[Black "Tom"]\n[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n';

const EXAMPLE_ANSWER: Imported = {
  items: [],
  errors: [{ index: 0, detail: 'Game 1, line 5: A comment opens with "{" and is never closed.' }],
  warnings: [],
};

/** The PGN standard's own encoding is Latin-1, so that is what other bytes are taken for. */
const textOf = (bytes: Uint8Array, contentType: string): string =>
  decodeText(bytes) ??
  decodeText(bytes, CHARSET.exec(contentType)?.[1]) ??
  new TextDecoder('latin1').decode(bytes);

/** The form's files, one after another. A form without any holds the games in its fields. */
async function textOfForm(bytes: Buffer, contentType: string): Promise<string> {
  const form = await new Response(bytes, { headers: { 'content-type': contentType } })
    .formData()
    .catch(() => {
      throw invalidField('', 'The body is not the multipart form that its Content-Type says.');
    });
  const parts = [...form.values()];
  const files = parts.filter((part) => typeof part !== 'string');
  const texts = await Promise.all(files.map(async (file) => textOf(await file.bytes(), file.type)));
  const fields = parts.filter((part) => typeof part === 'string');
  return (texts.join('') === '' ? fields : texts).join('\n\n');
}

async function fileOf({ headers }: FastifyRequest, bytes: Buffer): Promise<string> {
  const contentType = headers['content-type'] ?? '';
  return /^multipart\/form-data/i.test(contentType)
    ? textOfForm(bytes, contentType)
    : textOf(bytes, contentType);
}

/** Thousands of games in one `JSON.stringify` would hold up every other request. */
async function* chunksOf({ items, errors, warnings }: Imported): AsyncGenerator<string> {
  yield '{"items":[';
  for (let start = 0; start < items.length; start += GAMES_PER_CHUNK) {
    const games = JSON.stringify(items.slice(start, start + GAMES_PER_CHUNK)).slice(1, -1);
    yield start === 0 ? games : `,${games}`;
    await nextTurn();
  }
  yield `],"errors":${JSON.stringify(errors)},"warnings":${JSON.stringify(warnings)}}`;
}

function importRoute(app: App, services: Services): void {
  app.post(
    '/v1/imports',
    {
      bodyLimit: MAX_IMPORT_BYTES,
      schema: {
        tags: ['History'],
        operationId: 'importGames',
        summary: 'Import chess games from a PGN file',
        description:
          `The file may have ${MAX_IMPORT_BYTES} bytes and ${MAX_IMPORT_GAMES} games. ` +
          'A game that cannot be read is reported, and the rest are kept as practice games.',
        consumes: ['application/x-chess-pgn'],
        querystring: importQuery,
        body: pgnFileSchema,
        response: {
          201: json(
            'The games that were kept, and why others were not.',
            schemasOf(services.catalog).imported,
          ),
        },
        docs: {
          token: 'optional',
          isIdempotent: true,
          bodyExamples: { "Fool's mate": EXAMPLE_FILE },
          example: EXAMPLE_ANSWER,
        },
      },
    },
    async (request, reply) => {
      const keyed = keyedRequestOf(request, await callerOf(services, request), null);
      reply.raw.setTimeout(SILENCE_TIMEOUT_MS, () => reply.raw.destroy());
      const imported = await services.imports.import(
        { pgn: request.body, ...request.query },
        keyed,
      );
      return reply
        .code(201)
        .type('application/json; charset=utf-8')
        .send(Readable.from(chunksOf(imported)));
    },
  );
}

/** In a scope of its own, because every other route reads its body as JSON. */
export async function importRoutes(app: App, services: Services): Promise<void> {
  await app.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, fileOf);
    importRoute(scope, services);
    done();
  });
}
