import type { FastifyInstance } from 'fastify';
import { invalidField } from '../services/problem.js';
import { decodeText } from './decode-text.js';

export const MAX_BODY_BYTES = 64 * 1024;

const CHARSET = /;\s*charset="?([\w-]+)/i;

function textOf(bytes: Buffer, contentType = ''): string {
  // UTF-8 comes first: other text is rarely valid UTF-8, while labels are often wrong.
  const text = decodeText(bytes) ?? decodeText(bytes, CHARSET.exec(contentType)?.[1]);
  if (text !== null) return text;
  throw invalidField(
    '',
    'The body is not valid UTF-8. Save it as UTF-8, or name its charset in Content-Type.',
  );
}

function parseJson(text: string): unknown {
  if (text.trim() === '') return undefined;
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as SyntaxError).message.toWellFormed();
    const hint = text.startsWith("'")
      ? " Windows' cmd keeps single quotes: use double quotes."
      : '';
    throw invalidField('', `The body is not valid JSON: ${cause}.${hint}`);
  }
}

/** Reads every body as JSON whatever its content type, since `curl -d` labels JSON as a form. */
export function acceptJsonBodies(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (request, bytes, done) => {
    let body: unknown;
    try {
      body = parseJson(textOf(bytes, request.headers['content-type']));
    } catch (error) {
      done(error as Error);
      return;
    }
    done(null, body);
  });
}
