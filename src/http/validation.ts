import type { FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import { plainWords, schemaProblem } from '../services/problem.js';

/** Checks each part of a request against its zod schema. No body is the same as `{}`. */
export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (data: unknown) => {
    const result = schema.safeParse(data ?? {});
    if (result.success) return { value: result.data };
    // Parsed again for the wording, because passing it slows every parse.
    const { error = result.error } = schema.safeParse(data ?? {}, { error: plainWords });
    return { error: schemaProblem(error) };
  };
