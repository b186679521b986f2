// `?pretty` indents any JSON answer. It is taken out of the query before the route checks that.
import type { FastifyReply, FastifyRequest } from 'fastify';

const JSON_MEDIA_TYPE = /^application\/(\w+\+)?json\b/;

const INDENTS: ReadonlyMap<string, boolean> = new Map([
  ['', true],
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

const indented = (answer: unknown): string => `${JSON.stringify(answer, null, 2)}\n`;

function serialize(reply: FastifyReply, payload: unknown): string {
  const label = String(reply.getHeader('content-type') ?? 'application/json');
  const mediaType = JSON_MEDIA_TYPE.exec(label)?.[0];
  if (mediaType === undefined) return String(payload);
  // Fastify does not label what a reply's own serializer writes.
  reply.type(`${mediaType}; charset=utf-8`);
  return indented(typeof payload === 'string' ? JSON.parse(payload) : payload);
}

/** Any other value stays in the query, and is refused there. */
export function indentIfAsked(request: FastifyRequest, reply: FastifyReply): void {
  if (!request.url.includes('pretty')) return;
  // Read from the URL, because a request with a malformed path has no parsed query.
  const value = new URLSearchParams(request.url.split('?', 2)[1]).get('pretty');
  const indents = value === null ? undefined : INDENTS.get(value.toLowerCase());
  if (indents === undefined) return;
  delete (request.query as { pretty?: string } | null)?.pretty;
  if (indents) reply.serializer((payload) => serialize(reply, payload));
}
