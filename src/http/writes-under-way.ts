// The rate limit allows a burst that would fill the memory with bodies, and every game's queue.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { pastLimit } from '../services/core/problem.js';
import { MAX_BODY_BYTES } from './body.js';
import { addressOf } from './requests.js';

type Counted = Readonly<{ address: string; weight: number }>;

// Half of the writes that may wait in all.
const MAX_PER_ADDRESS = 1_000;

export function limitWritesUnderWay(app: FastifyInstance): void {
  const totals = new Map<string, number>();
  const counted = new WeakMap<FastifyRequest, Counted>();

  app.addHook('preParsing', (request, _reply, _payload, done) => {
    // A request that has been dropped already is never answered, and would stay counted.
    if (['GET', 'HEAD'].includes(request.method) || request.raw.destroyed) return done();
    const address = addressOf(request);
    // A route that takes larger bodies, as imports do, counts as so many writes.
    const weight = Math.ceil(request.routeOptions.bodyLimit / MAX_BODY_BYTES);
    const total = (totals.get(address) ?? 0) + weight;
    if (total > MAX_PER_ADDRESS)
      return done(pastLimit(`${MAX_PER_ADDRESS} writes under way from one address`));
    totals.set(address, total);
    counted.set(request, { address, weight });
    done();
  });

  // Unlike onResponse, onSend runs also when the caller has hung up.
  app.addHook('onSend', (request, _reply, _payload, done) => {
    const write = counted.get(request);
    if (write === undefined) return done();
    counted.delete(request);
    const total = (totals.get(write.address) ?? 0) - write.weight;
    if (total > 0) totals.set(write.address, total);
    else totals.delete(write.address);
    done();
  });
}
