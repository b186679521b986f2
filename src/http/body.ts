import type { FastifyInstance, FastifyRequest } from 'fastify';
import { decodeText } from '../services/core/decode-text.js';
import { invalidField } from '../services/core/problem.js';
import { refuseCompressed } from './compressed-body.js';
import { adviceOnForm } from './form-bodies.js';

export const MAX_BODY_BYTES = 64 * 1024;

const MAX_NESTING = 16;

const MEDIA_TYPE = /^[\w.+-]+\/[\w.+-]+\s*(;|$)/;
const CHARSET = /;\s*charset="?([\w-]+)/i;

export const charsetIn = (contentType: string): string | undefined =>
  CHARSET.exec(contentType)?.[1];

function textOf(bytes: Buffer, contentType = ''): string {
  const text = decodeText(bytes, charsetIn(contentType));
  if (text !== null) return text;
  throw invalidField(
    '',
    'The body is not valid UTF-8. Save it as UTF-8, or name its charset in Content-Type.',
  );
}

function parseJson(text: string, request: FastifyRequest): unknown {
  if (text.trim() === '') return undefined;
  try {
    return JSON.parse(text);
  } catch (error) {
    const advice = adviceOnForm(text, request.routeOptions.schema?.docs);
    if (advice !== undefined) throw invalidField('', advice);
    const cause = (error as SyntaxError).message.toWellFormed();
    const hint = text.startsWith("'")
      ? " Windows' cmd keeps single quotes: use double quotes."
      : '';
    throw invalidField('', `The body is not valid JSON: ${cause}.${hint}`);
  }
}

const nestsWithin = (value: unknown, levels: number): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 && Object.values(value).every((inner) => nestsWithin(inner, levels - 1)));

function bodyOf(bytes: Buffer, request: FastifyRequest): unknown {
  const { headers } = request;
  refuseCompressed(bytes, headers['content-encoding']);
  const body = parseJson(textOf(bytes, headers['content-type']), request);
  // Deeper values would overflow the stack of whatever walks them.
  if (nestsWithin(body, MAX_NESTING)) return body;
  throw invalidField('', `The body may nest at most ${MAX_NESTING} levels deep.`);
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Before validation fills in defaults, which a later release may add to. */
    bodyAsSent: unknown;
  }
}

/** Fastify would refuse a label that it cannot parse before any parser saw the body. */
export function dropUnreadableContentType(app: FastifyInstance): void {
  app.addHook('onRequest', ({ headers }, _reply, done) => {
    if (!MEDIA_TYPE.test(headers['content-type'] ?? '')) delete headers['content-type'];
    done();
  });
}

/** Reads every body as JSON whatever its content type, since `curl -d` labels JSON as a form. */
export function acceptJsonBodies(app: FastifyInstance): void {
  app.decorateRequest('bodyAsSent');
  dropUnreadableContentType(app);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (request, bytes, done) => {
    try {
      // Where there is no route, that is the fault to report.
      if (!request.is404) request.bodyAsSent = bodyOf(bytes, request);
    } catch (error) {
      done(error as Error);
      return;
    }
    done(null, request.bodyAsSent);
  });
}
