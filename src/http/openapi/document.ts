import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import {
  createJsonSchemaTransform,
  createJsonSchemaTransformObject,
} from 'fastify-type-provider-zod';
import { z } from 'zod';
import type { Catalog } from '../../domain/core/catalog.js';
import { isBehindDoor } from '../club-door.js';
import { schemasOf } from '../schemas/of-catalog.js';
import { VERSION } from '../version.js';
import { opened, usedSchemas, withoutSafeIntegerBounds } from './components.js';
import { PROBLEM_EXAMPLES } from './error-responses.js';
import { completeOperation, type Operation, type RouteFacts } from './operation.js';
import { describeWebhooks } from './webhooks.js';

type Document = {
  paths: Record<string, Record<string, Operation>>;
  webhooks?: object;
  components: { schemas: Record<string, unknown>; examples?: object };
};

const DESCRIPTION = `Turn-based games over REST.

**To play here:** execute **Create a game**, then **Roll the dice** until the game has an outcome.
This page applies the new game's token by itself, and sends its id wherever the example id stands.
It does the same after **Create a tournament**.

\`?pretty\` on any route indents its JSON. \`GET /access.json\` says whether this server asks for a token
where these pages call it optional.

Later releases add to this API and rename nothing, so a client must accept fields, game types,
kinds and reasons that it does not know.`;

const TAGS = [
  { name: 'Play', description: 'Create a game and play it.' },
  { name: 'Play apart', description: 'Join, follow live, chat and play again.' },
  { name: 'Tournaments', description: 'Round robins, Swisses and knockouts of any game for two.' },
  { name: 'History', description: 'Look at games, present and past.' },
  { name: 'Learn', description: 'Hints during a game, and a review after it.' },
  { name: 'Players', description: 'Records and leaderboards.' },
  { name: 'Accounts', description: 'Optional: a record and ratings under a name of your own.' },
  { name: 'Back ends', description: "An account's keys, games, events, webhooks and users." },
  { name: 'Club', description: 'Report a name or a line, and block an account.' },
  { name: 'Admin', description: 'For admins alone. Each act is logged.' },
  { name: 'Server', description: 'What this server offers, and how it is.' },
];

/** Must be registered before the routes that it describes. */
export async function registerOpenApi(
  app: FastifyInstance,
  prefix: string,
  catalog: Catalog,
): Promise<void> {
  const schemaRegistry = schemasOf(catalog).names.registry;
  const jsonSchemaTransform = createJsonSchemaTransform({ schemaRegistry });
  const jsonSchemaTransformObject = createJsonSchemaTransformObject({ schemaRegistry });
  const routes = new Map<string, RouteFacts>();

  await app.register(swagger, {
    // The routes have no prefix, so one such as /v1 must not be cut from them.
    stripBasePath: false,
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Parlour',
        version: VERSION,
        description: DESCRIPTION,
        license: { name: 'MIT', identifier: 'MIT' },
      },
      servers: [{ url: prefix || '/' }],
      tags: TAGS,
      components: {
        securitySchemes: {
          token: {
            type: 'http',
            scheme: 'bearer',
            description: "A game's `token`, a tournament's, a session's, or an API key.",
          },
        },
      },
    },
    transform(route) {
      const { docs, operationId, body } = route.schema ?? {};
      if (docs === undefined || operationId === undefined)
        return { url: route.url, schema: { hide: true } };
      routes.set(operationId, {
        docs,
        isGuarded: isBehindDoor(route.url, operationId),
        isBodyOptional: body instanceof z.ZodType && body.safeParse({}).success,
      });
      return jsonSchemaTransform(route);
    },
    transformObject(generated) {
      const document = jsonSchemaTransformObject(generated) as Document;
      for (const operation of Object.values(document.paths).flatMap((path) =>
        Object.values(path),
      )) {
        const facts = routes.get(operation.operationId);
        operation.responses = opened(operation.responses);
        if (facts !== undefined) completeOperation(operation, facts);
      }
      document.webhooks = describeWebhooks();
      document.components.schemas = usedSchemas(document.paths, document.components.schemas);
      document.components.examples = PROBLEM_EXAMPLES;
      return withoutSafeIntegerBounds<object>(document);
    },
  });
}
