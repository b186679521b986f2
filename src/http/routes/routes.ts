import type { FastifyBaseLogger, FastifyInstance, FastifyReply, RawServerDefault } from 'fastify';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Admitted } from '../../services/lobby/admissions.js';
import { EXAMPLE_GAME_ID, EXAMPLE_PLAYER_ID } from '../openapi/examples.js';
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

export const playerParams: Field<{ id: string }> = idParams(
  "The player's id. The example is the guest John's.",
  EXAMPLE_PLAYER_ID,
);

export function sendAdmitted(reply: FastifyReply, { isNew, game }: Admitted): Admitted['game'] {
  if (isNew) reply.code(201).header('location', `/v1/games/${game.id}`);
  return game;
}
