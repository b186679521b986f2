import { z } from 'zod';
import { named } from './names.js';

export const problemSchema: z.ZodType = z
  .object({
    type: z.string(),
    title: z.string().describe('The name of the HTTP status.'),
    status: z.int(),
    code: z.string().describe('What went wrong, for programs. It never changes.'),
    detail: z.string().describe('What to change, for people. Its wording may change.'),
    reason: z.string().optional().describe('With `illegal-move`: the rule that the move breaks.'),
    errors: z
      .array(z.object({ path: z.string(), message: z.string() }))
      .optional()
      .describe('With `invalid-request`: each field at fault.'),
  })
  .apply(named('Problem'));
