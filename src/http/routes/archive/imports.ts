import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyRequest } from 'fastify';
import { typesWithFiles } from '../../../services/archive/game-exports.js';
import { decodeFile, type DecodedFile } from '../../../services/core/decode-text.js';
import {
  MAX_IMPORT_BYTES,
  MAX_IMPORT_GAMES,
  type Imported,
} from '../../../services/archive/imports.js';
import { accountIdOf } from '../../../services/core/caller.js';
import { invalidField } from '../../../services/core/problem.js';
import type { Services } from '../../../services/services.js';
import { charsetIn } from '../../body.js';
import { refuseCompressed } from '../../compressed-body.js';
import { json } from '../../openapi/route-docs.js';
import { addressOf, callerOf, keyedRequestOf } from '../../requests.js';
import { importQuery, pgnFileSchema } from '../../schemas/imports.js';
import { schemasOf } from '../../schemas/of-catalog.js';
import type { App } from '../routes.js';

// The connection is silent while a long file is stored.
const SILENCE_TIMEOUT_MS = 30 * 60_000;
// An answer of thousands of games is held in memory until it has been read.
const UNREAD_TIMEOUT_MS = 10_000;
const GAMES_PER_CHUNK = 25;

const EXAMPLE_FILE = '[White "John"]\n[Black "Tom"]\n[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n';

const EXAMPLE_ANSWER: Imported = {
  items: [],
  errors: [{ index: 0, detail: 'Game 1, line 5: A comment opens with "{" and is never closed.' }],
  warnings: [],
};

/** What is in doubt about the decoding of each request's files. */
const charsetWarnings = new WeakMap<FastifyRequest, Imported['warnings']>();

function doubtsAbout({ text, charset, isAssumed }: DecodedFile): string[] {
  const remedy =
    'If a name is wrong, send the file with its charset, as in "Content-Type: application/x-chess-pgn; charset=windows-1251".';
  if (isAssumed) return [`The file is not valid UTF-8, so it was read as ${charset}. ${remedy}`];
  return text.includes('\uFFFD')
    ? [`The file was read as ${charset}, in which some of its characters are lost. ${remedy}`]
    : [];
}

function fileOf(bytes: Uint8Array, contentType: string): DecodedFile {
  refuseCompressed(bytes);
  return decodeFile(bytes, charsetIn(contentType));
}

/** A form without any file holds the games in its fields. */
async function filesOfForm(bytes: Buffer, contentType: string): Promise<DecodedFile[]> {
  const form = await new Response(bytes, { headers: { 'content-type': contentType } })
    .formData()
    .catch(() => {
      throw invalidField('', 'The body is not the multipart form that its Content-Type says.');
    });
  const parts = [...form.values()];
  const uploads = parts.filter((part) => typeof part !== 'string');
  const files = await Promise.all(
    uploads.map(async (file) => fileOf(await file.bytes(), file.type)),
  );
  if (files.some(({ text }) => text !== '')) return files;
  return parts
    .filter((part) => typeof part === 'string')
    .map((text) => ({ text, charset: 'utf-8', isAssumed: false }));
}

async function pgnOf(request: FastifyRequest, bytes: Buffer): Promise<string> {
  refuseCompressed(bytes, request.headers['content-encoding']);
  const contentType = request.headers['content-type'] ?? '';
  const files = /^multipart\/form-data/i.test(contentType)
    ? await filesOfForm(bytes, contentType)
    : [fileOf(bytes, contentType)];
  const doubts = new Set(files.flatMap(doubtsAbout));
  charsetWarnings.set(
    request,
    [...doubts].map((detail) => ({ index: 0, detail })),
  );
  return files.map(({ text }) => text).join('\n\n');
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
  const formats = typesWithFiles(services.catalog).flatMap(
    ({ fileFormat }) => fileFormat?.name ?? [],
  );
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
        querystring: importQuery(formats),
        body: pgnFileSchema,
        response: {
          201: json(
            'The games that were kept, and why others were not.',
            schemasOf(services.catalog).imported,
          ),
        },
        docs: {
          token: 'optional',
          scope: 'play',
          isIdempotent: true,
          errors: ['not-found'],
          bodyExamples: { "Fool's mate": EXAMPLE_FILE },
          example: EXAMPLE_ANSWER,
        },
      },
    },
    async (request, reply) => {
      const caller = await callerOf(services, request);
      const keyed = keyedRequestOf(request, caller, null);
      const hangUp = (): void => void reply.raw.destroy();
      reply.raw.setTimeout(SILENCE_TIMEOUT_MS, hangUp);
      const imported = await services.imports.import(
        { text: request.body, hostId: accountIdOf(caller), ...request.query },
        keyed,
        addressOf(request),
      );
      reply.raw.setTimeout(UNREAD_TIMEOUT_MS, hangUp);
      const warnings = [...(charsetWarnings.get(request) ?? []), ...imported.warnings];
      return reply
        .code(201)
        .type('application/json; charset=utf-8')
        .send(Readable.from(chunksOf({ ...imported, warnings })));
    },
  );
}

/** In a scope of its own, because every other route reads its body as JSON. */
export async function importRoutes(app: App, services: Services): Promise<void> {
  await app.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, pgnOf);
    importRoute(scope, services);
    done();
  });
}
