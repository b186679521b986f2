// Turns everything that is thrown into an RFC 9457 problem.
import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { RulesFault } from '../domain/core/rules-fault.js';
import {
  excerpt,
  invalidField,
  Problem,
  problem,
  type ProblemCode,
  type ProblemFacts,
} from '../services/core/problem.js';
import { isStoreFailure } from '../services/services.js';
import { nearestRoute, searchByName } from './suggestions.js';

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
  'method-not-allowed': 405,
  'too-slow': 408,
  'not-your-turn': 409,
  'game-over': 409,
  'game-not-started': 409,
  'game-not-over': 409,
  'no-open-seat': 409,
  'name-taken': 409,
  'stale-version': 409,
  'limit-reached': 409,
  'already-entered': 409,
  'tournament-started': 409,
  'tournament-not-started': 409,
  'tournament-over': 409,
  'too-few-entrants': 409,
  'too-many-rounds': 409,
  'already-decided': 409,
  'cursor-expired': 410,
  'precondition-failed': 412,
  'too-large': 413,
  'unsupported-encoding': 415,
  'range-not-satisfiable': 416,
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

function withSearch(refusal: Problem, request: FastifyRequest): Problem {
  const { code, detail } = refusal.facts;
  if (code !== 'not-found' || request.is404) return refusal;
  const search = searchByName(request.server.routeIndex, pathOf(request));
  if (search === undefined) return refusal;
  return new Problem({ ...refusal.facts, detail: `${detail} To look up a name, use ${search}.` });
}

function problemOf(error: unknown, request: FastifyRequest): Problem {
  if (error instanceof Problem) return withSearch(error, request);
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
  // These two come from serving the web client's and Swagger UI's files.
  if (statusCode === 412) {
    return problem('precondition-failed', 'This file is not the version that the request names.');
  }
  if (statusCode === 416) {
    return problem('range-not-satisfiable', 'The Range lies outside this file.');
  }
  if (statusCode < 500) return invalidField('', message ?? 'The request cannot be read.');
  // Not the fault's own words, which may quote a secret.
  const fault =
    error instanceof RulesFault
      ? `The rules of "${error.type}" met a fault, and nothing was stored. The server's`
      : 'The server met a fault of its own. Its';
  return problem('internal-error', `${fault} log has it as ${request.id}.`);
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { facts, retryAfterSeconds } = problemOf(error, request);
  const body = problemBody(facts);
  const fault = error instanceof Problem ? error.cause : body.status >= 500 && error;
  if (fault) request.log.error({ err: fault }, 'request failed');
  request.problemCode = body.code;
  if (body.status === 401) reply.header('www-authenticate', 'Bearer');
  if (body.status === 405) reply.header('allow', [...methodsAt(request), 'OPTIONS'].join(', '));
  if (body.status === 415) reply.header('accept-encoding', 'identity');
  // The file server's error has the Content-Range that gives the file's length.
  if (body.status === 416)
    reply.headers((error as { headers?: Record<string, string> }).headers ?? {});
  if (body.status === 429 || body.status === 503) reply.header('retry-after', retryAfterSeconds);
  reply.code(body.status).type(PROBLEM_MEDIA_TYPE).send(JSON.stringify(body));
}

const METHODS = ['GET', 'HEAD', 'POST', 'PATCH', 'DELETE'];

/** Without the query, which must not be repeated in case somebody put a token there. */
const pathOf = ({ url }: FastifyRequest): string => url.split('?', 1).join();

const methodsAt = (request: FastifyRequest): string[] =>
  METHODS.filter((method) => request.server.findRoute({ method, url: pathOf(request) })?.params);

export function noSuchRoute(request: FastifyRequest): Problem {
  const { routeIndex } = request.server;
  const { prefix } = routeIndex;
  const missing = `There is no ${request.method} ${excerpt(prefix + pathOf(request))}.`;
  const methods = methodsAt(request);
  // A route that has the method, but not the file, ends up here too.
  if (methods.length > 0 && !methods.includes(request.method))
    return problem('method-not-allowed', `${missing} This path takes ${methods.join(' or ')}.`);
  const nearest = nearestRoute(routeIndex, request.method, pathOf(request));
  const guess = nearest === undefined ? '' : ` Did you mean ${nearest}?`;
  return problem('not-found', `${missing}${guess} The routes are listed at ${prefix}/v1.`);
}
