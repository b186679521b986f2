import { z } from 'zod';
import type { ProblemCode } from '../../services/core/problem.js';

/** What OpenAPI says of a route beyond its zod schemas. Every route states its own access. */
export type RouteDocs = Readonly<{
  token: 'required' | 'optional' | 'unused';
  /** Beyond those that any route, any token and any body can bring. */
  errors?: readonly ProblemCode[];
  /** Whether the route takes `Idempotency-Key`. */
  isIdempotent?: boolean;
  /** Whether a 201 says in `Location` where its creation is. */
  hasLocation?: boolean;
  /** By title. The first is what Swagger UI sends unless told otherwise. */
  bodyExamples?: Readonly<Record<string, object | string>>;
  /** Of the successful answer: one, or one for each media type. */
  example?: unknown;
}>;

declare module 'fastify' {
  interface FastifySchema {
    docs?: RouteDocs;
  }
}

/** A successful answer, as a route's schema declares it. */
type Answer = Readonly<{
  description: string;
  content: Readonly<Record<string, Readonly<{ schema: z.ZodType }>>>;
}>;

export const json = (description: string, schema: z.ZodType): Answer => ({
  description,
  content: { 'application/json': { schema } },
});

export const noContent = (description: string): z.ZodUndefined =>
  z.undefined().describe(description);
