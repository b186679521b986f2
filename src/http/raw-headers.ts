import type { FastifyReply } from 'fastify';

/** For an answer that another app will write, past this reply. */
export function copyHeaders(reply: FastifyReply): void {
  for (const [name, value] of Object.entries(reply.getHeaders()))
    if (value !== undefined) reply.raw.setHeader(name, value);
}
