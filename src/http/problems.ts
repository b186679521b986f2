// Turns everything that is thrown into an RFC 9457 problem.
import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import {
  excerpt,
  invalidField,
  Problem,
  problem,
  type ProblemCode,
  type ProblemFacts,
} from '../services/problem.js';
import { isStoreFailure } from '../services/services.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** What the request was refused with, for the log. */
    problemCode?: ProblemCode;
  }
}

export const PROBLEM_MEDIA_TYPE = 'application/problem+json';

export const PROBLEM_STATUSES: Readonly<Record<ProblemCode, number>> = {
  'invalid-request': 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  'too-slow': 408,
  'not-your-turn': 409,
  'game-over': 409,
  'game-not-started': 409,
  'game-not-over': 409,
  'no-open-seat': 409,
  'name-taken': 409,
  'stale-version': 409,
  'too-large': 413,
  'illegal-move': 422,
  'idempotency-mismatch': 422,
  'rate-limited': 429,
  'internal-error': 500,
  unavailable: 503,
};

type ProblemBody = ProblemFacts & Readonly<{ type: string; title: string; status: number }>;

export function problemBody(facts: ProblemFacts): ProblemBody {
  const status = PROBLEM_STATUSES[facts.code];
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, ...facts };
}

function problemOf(error: unknown, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  if (isStoreFailure(error)) {
    return problem('unavailable', 'The database cannot be used just now. Try again shortly.');
  }
  const { code, statusCode = 500, message } = error as Partial<FastifyError>;
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    const { bodyLimit } = request.routeOptions;
    return problem('too-large', `This request's body may have at most ${bodyLimit} bytes.`);
  }
  if (code === 'FST_ERR_BAD_URL' || code === 'FST_ERR_MAX_PARAM_LENGTH') {
    return problem(
      'not-found',
      'The id in this path is malformed. Check that it was copied whole.',
    );
  }
  if (statusCode === 404) return noSuchRoute(request);
  if (statusCode < 500) return invalidField('', message ?? 'The request cannot be read.');
  return problem(
    'internal-error',
    `The server met a fault of its own. Its log has it as ${request.id}.`,
  );
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { facts, retryAfterSeconds } = problemOf(error, request);
  const body = problemBody(facts);
  const fault = error instanceof Problem ? error.cause : body.status >= 500 && error;
  if (fault) request.log.error({ err: fault }, 'request failed');
  request.problemCode = body.code;
  if (body.status === 401) reply.header('www-authenticate', 'Bearer');
  if (body.status === 429 || body.status === 503) reply.header('retry-after', retryAfterSeconds);
  reply.code(body.status).type(PROBLEM_MEDIA_TYPE).send(JSON.stringify(body));
}

const METHODS = ['GET', 'POST', 'PATCH', 'DELETE'] as const;

export function noSuchRoute({ method, url, server }: FastifyRequest, prefix = ''): Problem {
  // The query is not repeated, in case somebody put a token there.
  const [path = ''] = url.split('?');
  const others = METHODS.filter(
    (other) => other !== method && server.findRoute({ method: other, url: path })?.params,
  );
  const hint =
    others.length > 0
      ? `This path takes ${others.join(' or ')}.`
      : `The routes are listed at ${prefix}/docs.`;
  return problem('not-found', `There is no ${method} ${excerpt(prefix + path)}. ${hint}`);
}
