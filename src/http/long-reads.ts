// A page of a list can cost a hundred times what a move does, so each address has one at a time.
import { once } from 'node:events';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { Pacer } from '../services/core/pacer.js';
import { pastLimit } from '../services/core/problem.js';
import type { Visitors } from '../services/core/visitors.js';
import { addressOf } from './requests.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    isLongRead?: boolean;
  }
}

/** The route options of a list or an export. */
export const LONG_READ = { config: { isLongRead: true } } as const;

const MAX_WAITING = 500;

// Answers that are never read must not pile up, nor one slow phone hold up its whole network.
const MAX_HOLD_MS = 2_000;

async function sent({ raw }: FastifyReply): Promise<void> {
  if (!raw.destroyed)
    await once(raw, 'close', { signal: AbortSignal.timeout(MAX_HOLD_MS) }).catch(() => {});
}

export function paceLongReads(app: FastifyInstance, visitors: Visitors): void {
  const pacer = new Pacer(visitors);
  app.addHook('preHandler', (request, reply, done) => {
    if (request.routeOptions.config.isLongRead !== true) return done();
    const address = addressOf(request);
    if (pacer.waiting(address) >= MAX_WAITING)
      return done(pastLimit(`${MAX_WAITING} lists and exports waiting from one address`));

    void pacer.run(address, () => {
      // Nothing is read for a caller who has hung up.
      if (reply.raw.destroyed) reply.hijack();
      const isSent = sent(reply);
      done();
      return isSent;
    });
  });
}
