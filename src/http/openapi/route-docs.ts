import { z } from 'zod';
import type { Scope } from '../../domain/core/player.js';
import type { ProblemCode } from '../../services/core/problem.js';
import type { InvitationUse } from '../../services/privacy/privacy.js';
import { refTo } from '../schemas/names.js';

/**
 * Every route states its own access. `scope` is what an API key must have, and no key has `session`.
 * `callerOf` enforces it, and OpenAPI says it. `if-private` is a read that ignores a bad token, and
 * needs a good one only for what is private.
 */
type Access =
  | Readonly<{ token: 'unused' | 'if-private'; scope?: undefined }>
  | Readonly<{ token: 'required' | 'optional'; scope: Scope | 'session' }>;

/** What OpenAPI says of a route beyond its zod schemas. */
export type RouteDocs = Access &
  Readonly<{
    /** Beyond those that any route, any token and any body can bring. */
    errors?: readonly ProblemCode[];
    /** Whether the route takes `Idempotency-Key`. */
    isIdempotent?: boolean;
    /** Whether `?format=text` puts the answer, which is a game, into words. */
    hasText?: boolean;
    /** What the invitation to a private game or tournament lets its holder do here. */
    invitation?: InvitationUse;
    /** Whether a 201 says in `Location` where its creation is. */
    hasLocation?: boolean;
    /** By title. The first is what Swagger UI sends unless told otherwise. */
    bodyExamples?: Readonly<Record<string, object | string>>;
    /** Of the successful answer: one, or one for each media type. */
    example?: unknown;
    /** By media type, for a route that answers with JSON or with something else. */
    otherExamples?: Readonly<Record<string, string>>;
  }>;

/** Not a query parameter, since proxies write those to their logs. */
export const INVITATION_HEADER = 'Parlour-Invitation';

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

/** Server-Sent Events, whose `data` is JSON of the named schema `item`. */
export const eventStream = (item: z.ZodType): Answer['content'] => ({
  'text/event-stream': {
    schema: z
      .string()
      .meta({ contentMediaType: 'text/event-stream', contentSchema: { $ref: refTo(item) } }),
  },
});

export const noContent = (description: string): z.ZodUndefined =>
  z.undefined().describe(description);
