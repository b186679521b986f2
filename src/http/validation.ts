import type { FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import { plainWords, schemaProblem } from '../services/core/problem.js';

/** Checks each part of a request against its zod schema. No body is the same as `{}`. */
export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (data: unknown) => {
    const result = schema.safeParse(data ?? {});
    if (result.success) return { value: result.data };
    // Parsed again for the wording, because passing it slows every parse.
    // In a query every value is text, so only a body can have a number in quotes.
    const wording = { error: plainWords, reportInput: httpPart === 'body' };
    const { error = result.error } = schema.safeParse(data ?? {}, wording);
    return { error: schemaProblem(error) };
  };
