import type { FastifySchemaCompiler, FastifyServerOptions } from 'fastify';
import type { z } from 'zod';
import { invalidField, plainWords, schemaProblem } from '../services/core/problem.js';

/** A refused parameter that the query has more than once. */
const repeatedIn = (query: unknown, { issues }: z.ZodError): string | undefined =>
  issues
    .map(({ path }) => String(path[0]))
    .find((name) => Array.isArray((query as Record<string, unknown> | null)?.[name]));

/** Checks each part of a request against its zod schema. No body is the same as `{}`. */
const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (data: unknown) => {
    const result = schema.safeParse(data ?? {});
    if (result.success) return { value: result.data };
    const repeated = httpPart === 'querystring' ? repeatedIn(data, result.error) : undefined;
    if (repeated !== undefined)
      return { error: invalidField(repeated, 'This may be given only once.') };
    // Parsed again for the wording, because passing it slows every parse.
    // In a query every value is text, so only a body can have a number in quotes.
    const wording = { error: plainWords, reportInput: httpPart === 'body' };
    const { error = result.error } = schema.safeParse(data ?? {}, wording);
    return { error: schemaProblem(error) };
  };

/** Given to Fastify as it is made, which otherwise loads its own validator and serializer too. */
export const SCHEMA_CONTROLLER = {
  compilersFactory: {
    buildValidator: () => validatorCompiler,
    // Views are built from named fields, and the tests hold every answer to its schema.
    buildSerializer: () => () => (answer: unknown) => JSON.stringify(answer),
  },
} as unknown as FastifyServerOptions['schemaController'];
