// Completes a generated OpenAPI operation with what its route's `docs` say.
import type { ProblemCode } from '../../services/core/problem.js';
import { errorResponses } from './error-responses.js';
import { INVITATION_HEADER, type RouteDocs } from './route-docs.js';

type Content = Record<string, { example?: unknown; examples?: object }>;

export type Operation = {
  operationId: string;
  description?: string;
  security?: object[];
  'x-scope'?: string;
  parameters?: object[];
  requestBody?: { required?: boolean; content: Content };
  responses: Record<string, { content?: Content; headers?: object }>;
};

export type RouteFacts = Readonly<{
  docs: RouteDocs;
  isBodyOptional: boolean;
  /** Whether it takes a token at least while `READS` is `members`. */
  isGuarded: boolean;
}>;

const OPTIONAL = [{}, { token: [] }];
const SECURITY = {
  required: [{ token: [] }],
  optional: OPTIONAL,
  'if-private': OPTIONAL,
  unused: [],
};

const INVITATION = {
  name: INVITATION_HEADER,
  in: 'header',
  description:
    'If it is private: the `invitation` that creating it gave, for one who has yet to join.',
  schema: { type: 'string' },
};

const IF_PRIVATE_SENTENCE =
  'Only what is private needs a token, and then an API key needs the scope `read`. A bad token counts as none.';

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description:
    'Makes a retry safe: for 24 hours the same key and body get the first answer again. ' +
    'With no token it must be a random UUID.',
  schema: { type: 'string', minLength: 1, maxLength: 255 },
};

const LOCATION = {
  Location: { description: 'The path of what was created.', schema: { type: 'string' } },
};

function codesOf(
  { requestBody }: Operation,
  { token, errors = [], isIdempotent }: RouteDocs,
  isGuarded: boolean,
): ProblemCode[] {
  const codes: ProblemCode[] = [
    'invalid-request',
    ...errors,
    'rate-limited',
    'internal-error',
    'unavailable',
  ];
  if (token !== 'unused' || isGuarded) codes.push('unauthenticated', 'forbidden');
  if (requestBody) codes.push('too-slow', 'too-large', 'unsupported-encoding');
  if (isIdempotent) codes.push('idempotency-mismatch');
  return codes;
}

function addExamples(
  { requestBody, responses }: Operation,
  { bodyExamples = {}, example, otherExamples }: RouteDocs,
): void {
  for (const media of Object.values(requestBody?.content ?? {})) {
    media.examples = Object.fromEntries(
      Object.entries(bodyExamples).map(([title, value]) => [title, { value }]),
    );
  }
  for (const { content = {} } of Object.values(responses)) {
    for (const [mediaType, media] of Object.entries(content)) {
      media.example =
        mediaType === 'application/json'
          ? example
          : (otherExamples ?? (example as Record<string, unknown>))[mediaType];
    }
  }
}

const TEXT_SENTENCE =
  "For a terminal, `?format=text` answers with `text/plain` in the console's words instead.";

function addParagraph(operation: Operation, text: string): void {
  operation.description = [operation.description, text].filter(Boolean).join('\n\n');
}

function describeScope(operation: Operation, scope: string): void {
  const sentence =
    scope === 'session' ? 'No API key can do this.' : `An API key needs the scope \`${scope}\`.`;
  addParagraph(operation, sentence);
  operation['x-scope'] = scope;
}

export function completeOperation(
  operation: Operation,
  { docs, isBodyOptional, isGuarded }: RouteFacts,
): void {
  addExamples(operation, docs);
  // Swagger UI sends a token only to a route that names one.
  operation.security = SECURITY[docs.token === 'unused' && isGuarded ? 'optional' : docs.token];
  if (docs.hasText) addParagraph(operation, TEXT_SENTENCE);
  if (docs.scope !== undefined) describeScope(operation, docs.scope);
  if (docs.token === 'if-private') addParagraph(operation, IF_PRIVATE_SENTENCE);
  if (docs.invitation) operation.parameters = [...(operation.parameters ?? []), INVITATION];
  if (docs.isIdempotent) operation.parameters = [...(operation.parameters ?? []), IDEMPOTENCY_KEY];
  if (operation.requestBody) operation.requestBody.required = !isBodyOptional;
  if (docs.hasLocation && operation.responses[201]) operation.responses[201].headers = LOCATION;
  Object.assign(operation.responses, errorResponses(codesOf(operation, docs, isGuarded)));
}
