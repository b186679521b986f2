import type { FastifyBaseLogger, FastifyInstance, RawServerDefault } from 'fastify';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { EXAMPLE_GAME_ID } from '../openapi/examples.js';
import { idParams, type Field } from '../schemas/fields.js';

/** Fastify, with handlers typed by their routes' zod schemas. */
export type App = FastifyInstance<
  RawServerDefault,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export const gameParams: Field<{ id: string }> = idParams(
  "The game's id. In Swagger UI, the example stands for the game last created there.",
  EXAMPLE_GAME_ID,
);
