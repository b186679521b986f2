// Long polls: `?after=V&wait=S`.
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Wait } from '../services/live/feed.js';
import { addressOf } from './requests.js';
import { queryNumber, type Field } from './schemas/fields.js';

const MAX_WAIT_SECONDS = 60;

type WaitFields = Record<'after' | 'wait', z.ZodOptional<Field<number>>>;

export const waitFields = (afterMeans: string): WaitFields => ({
  after: queryNumber().optional().describe(afterMeans),
  wait: queryNumber(
    z.int(`The wait is 0 to ${MAX_WAIT_SECONDS} whole seconds.`).min(0).max(MAX_WAIT_SECONDS),
  )
    .optional()
    .describe('How many seconds to wait for that, at most. By default none.'),
});

export function waitOf(
  { after = 0, wait = 0 }: { after?: number; wait?: number },
  reply: FastifyReply,
): Wait {
  const gone = new AbortController();
  reply.raw.once('close', () => gone.abort());
  reply.header('cache-control', 'no-store');
  reply.request.isWaiting = wait > 0;
  return { after, seconds: wait, address: addressOf(reply.request), signal: gone.signal };
}
