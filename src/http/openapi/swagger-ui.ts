import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { EXAMPLE_GAME_ID } from './examples.js';
import { EXAMPLE_TOURNAMENT_ID } from './tournament-examples.js';

// Runs in the page: after a create, it applies the token and sends the new game's or tournament's id
// wherever the example id stands, so that every example works untouched. Both outlast a reload of the tab.
const FOLLOW_NEW_GAME = `
const storageKey = 'parlour' + location.pathname.replace(/[/]docs[/]?$/, '');
const followed = { system: null, ...JSON.parse(sessionStorage.getItem(storageKey) ?? '{}') };

function applyToken() {
  const schema = followed.system.specSelectors.securityDefinitions()?.get('token');
  if (!schema || !followed.token) return;
  followed.system.authActions.authorize({ token: { name: 'token', schema, value: followed.token } });
}

window.parlourDocs = {
  plugin(system) {
    followed.system = system;
    return {};
  },
  onLoad: applyToken,
  onRequest(request) {
    if (followed.gameId) request.url = request.url.replace('${EXAMPLE_GAME_ID}', followed.gameId);
    if (followed.tournamentId)
      request.url = request.url.replace('${EXAMPLE_TOURNAMENT_ID}', followed.tournamentId);
    return request;
  },
  onResponse(response) {
    const { token, id, you, players, format, organiser } = response.ok ? (response.body ?? {}) : {};
    if (format) {
      // The organiser's token stays when a guest joins, and an organising account's session too.
      if (response.status !== 201) return response;
      followed.tournamentId = id;
      if (!organiser) followed.token = token;
    } else {
      if (!token && !(players && response.status === 201)) return response;
      // A game's token is of no use to an account that plays for itself, so its session stays.
      const isForAccount = you?.seats.some((seat) => players[seat].kind === 'account');
      if (token && !isForAccount) followed.token = token;
      if (players) followed.gameId = id;
    }
    sessionStorage.setItem(storageKey, JSON.stringify({ ...followed, system: undefined }));
    applyToken();
    return response;
  },
};
`;

declare const parlourDocs: {
  plugin(system: unknown): object;
  onLoad(): void;
  onRequest<Request>(request: Request): Request;
  onResponse<Response>(response: Response): Response;
};

export async function registerSwaggerUi(app: FastifyInstance, prefix: string): Promise<void> {
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    indexPrefix: prefix,
    theme: {
      title: 'Parlour API',
      js: [{ filename: 'follow-new-game.js', content: FOLLOW_NEW_GAME }],
    },
    // The functions are copied into the page as text, so they can reach only the page's globals.
    uiConfig: {
      layout: 'BaseLayout',
      tryItOutEnabled: true,
      // The list of all schemas is drawn again at every click, and each route shows its own.
      defaultModelsExpandDepth: -1,
      plugins: [(system: unknown) => parlourDocs.plugin(system)],
      onComplete: () => parlourDocs.onLoad(),
      requestInterceptor: (request) => parlourDocs.onRequest(request),
      responseInterceptor: (response) => parlourDocs.onResponse(response),
    },
  });
}
