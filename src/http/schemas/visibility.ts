// The invitation to a private game or tournament, as it is given out and taken back.
import { z } from 'zod';

export const givenInvitationField: z.ZodOptional<z.ZodString> = z
  .string()
  .optional()
  .describe('If it is private: what `join` takes. Keep it: no read shows it.');

export const invitationField: z.ZodOptional<z.ZodString> = z
  .string()
  .max(100)
  .optional()
  .describe('If it is private: the `invitation` that creating it gave.');
