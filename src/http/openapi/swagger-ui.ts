import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { EXAMPLE_GAME_ID } from './examples.js';

// Runs in the page: after a create, it applies the token and sends the new game's id wherever
// the example id stands, so that every example works untouched.
const FOLLOW_NEW_GAME = `
const followed = { system: null, gameId: null };

window.parlourDocs = {
  plugin(system) {
    followed.system = system;
    return {};
  },
  onRequest(request) {
    if (followed.gameId) request.url = request.url.replace('${EXAMPLE_GAME_ID}', followed.gameId);
    return request;
  },
  onResponse(response) {
    const { token, id, version } = response.body ?? {};
    if (response.ok && token) {
      const schema = followed.system.specSelectors.securityDefinitions().get('token');
      followed.system.authActions.authorize({ token: { name: 'token', schema, value: token } });
    }
    if (response.ok && token && version !== undefined) followed.gameId = id;
    return response;
  },
};
`;

declare const parlourDocs: {
  plugin(system: unknown): object;
  onRequest<Request>(request: Request): Request;
  onResponse<Response>(response: Response): Response;
};

export async function registerSwaggerUi(app: FastifyInstance): Promise<void> {
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: {
      title: 'Parlour API',
      js: [{ filename: 'follow-new-game.js', content: FOLLOW_NEW_GAME }],
    },
    // The functions are copied into the page as text, so they can reach only the page's globals.
    uiConfig: {
      layout: 'BaseLayout',
      tryItOutEnabled: true,
      plugins: [(system: unknown) => parlourDocs.plugin(system)],
      requestInterceptor: (request) => parlourDocs.onRequest(request),
      responseInterceptor: (response) => parlourDocs.onResponse(response),
    },
  });
}
