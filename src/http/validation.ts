import type { FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import { schemaProblem } from '../services/problem.js';

const plainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.code !== 'invalid_type') return undefined;
  if (issue.input === undefined) return 'This field is required.';
  const isWholeBody = (issue.path ?? []).length === 0 && issue.expected === 'object';
  return isWholeBody ? 'Expected a JSON object, in curly braces.' : undefined;
};

/** Checks each part of a request against its zod schema. No body is the same as `{}`. */
export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (data: unknown) => {
    const result = schema.safeParse(data ?? {}, { error: plainWords });
    return result.success ? { value: result.data } : { error: schemaProblem(result.error) };
  };
