import { GAME_OVER, NOT_STARTED } from '../../domain/core/turns.js';
import {
  invalidField,
  rateLimited,
  type ProblemCode,
  type ProblemFacts,
} from '../../services/core/problem.js';
import { PROBLEM_MEDIA_TYPE, PROBLEM_STATUSES, problemBody } from '../problems.js';
import { problemSchema } from '../schemas/problem.js';
import { refTo } from '../schemas/names.js';

const EXAMPLES: Readonly<Record<ProblemCode, Omit<ProblemFacts, 'code'>>> = {
  'invalid-request': invalidField('colour', 'Unknown field. Check its spelling, or leave it out.')
    .facts,
  unauthenticated: {
    detail: 'This server did not issue this token. Check that it was copied whole.',
  },
  forbidden: { detail: 'This token belongs to another game. Send the token of this game.' },
  'not-found': { detail: 'There is no game with the id "42".' },
  'method-not-allowed': {
    detail: 'There is no DELETE /v1/games. This path takes GET or HEAD or POST.',
  },
  'not-your-turn': {
    detail: 'John cannot move now. The game is waiting for Tom.',
  },
  'game-over': { detail: GAME_OVER.detail },
  'game-not-started': { detail: NOT_STARTED.detail },
  'game-not-over': { detail: 'A rematch can be asked for once this game is over.' },
  'no-open-seat': { detail: 'Every seat of this game is taken. You can still watch it.' },
  'name-taken': {
    detail: 'An account has the name Ann already, in some letter case. Choose another.',
  },
  'stale-version': { detail: 'The game is at version 4, not 2. Fetch it, and decide again.' },
  'limit-reached': { detail: 'The limit is 20 keys for an account. Delete one first.' },
  'already-entered': { detail: 'Ann has entered this tournament already.' },
  'tournament-started': { detail: 'This tournament has started already.' },
  'tournament-not-started': { detail: 'This tournament has not started yet.' },
  'tournament-over': { detail: 'This tournament is over.' },
  'too-few-entrants': { detail: 'A tournament needs at least 2 entrants, and this one has 1.' },
  'too-many-rounds': { detail: '4 entrants can play at most 3 Swiss rounds, not 5.' },
  'already-decided': {
    detail: 'That game has its result. Only a result that the organiser entered can be corrected.',
  },
  'cursor-expired': { detail: 'Events are kept for 7 days, and some after 12 are gone.' },
  'too-slow': { detail: 'The request did not arrive in time. Send it again.' },
  'too-large': { detail: "A request's body may have at most 65536 bytes." },
  'precondition-failed': { detail: 'This file is not the version that the request names.' },
  'unsupported-encoding': { detail: 'The body is compressed. Send it uncompressed.' },
  'range-not-satisfiable': { detail: 'The Range lies outside this file.' },
  'illegal-move': {
    reason: 'dice-required',
    detail: 'This game is played with real dice. Send what was rolled as "dice".',
  },
  'idempotency-mismatch': {
    detail:
      'This Idempotency-Key was first sent with another body. Use a new key for a new request.',
  },
  'rate-limited': rateLimited('6000 requests a minute', 12).facts,
  'internal-error': { detail: 'The server met a fault of its own. Its log has it as req-1.' },
  unavailable: { detail: 'The database cannot be used just now. Try again shortly.' },
};

/** For `components.examples`, by code. */
export const PROBLEM_EXAMPLES: Readonly<Record<string, object>> = Object.fromEntries(
  Object.entries(EXAMPLES).map(([code, facts]) => [
    code,
    { value: problemBody({ code: code as ProblemCode, ...facts }) },
  ]),
);

const RETRY_AFTER = {
  'Retry-After': {
    description: 'Seconds to wait before trying again.',
    schema: { type: 'integer' },
  },
};

/** OpenAPI responses for some codes, by status. */
export function errorResponses(codes: readonly ProblemCode[]): Record<string, object> {
  const statuses = new Set(codes.map((code) => PROBLEM_STATUSES[code]));
  return Object.fromEntries(
    [...statuses].map((status) => {
      const sharing = [...new Set(codes)].filter((code) => PROBLEM_STATUSES[code] === status);
      const examples = Object.fromEntries(
        sharing.map((code) => [code, { $ref: `#/components/examples/${code}` }]),
      );
      const response = {
        description: sharing.map((code) => `\`${code}\``).join(', '),
        ...((status === 429 || status === 503) && { headers: RETRY_AFTER }),
        content: { [PROBLEM_MEDIA_TYPE]: { schema: { $ref: refTo(problemSchema) }, examples } },
      };
      return [status, response];
    }),
  );
}
