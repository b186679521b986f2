// What the routes declare of themselves, for `GET /v1` and for the advice in a 404.
import type { FastifyInstance } from 'fastify';

/** `path` is as in OpenAPI, such as `/v1/games/{id}`, without the prefix. */
export type IndexedRoute = Readonly<{ method: string; path: string; summary: string }>;

export type RouteIndex = Readonly<{
  prefix: string;
  gameTypes: readonly string[];
  routes: readonly IndexedRoute[];
}>;

declare module 'fastify' {
  interface FastifyInstance {
    routeIndex: RouteIndex;
  }
}

/** Must come before the routes. */
export function indexRoutes(
  app: FastifyInstance,
  prefix: string,
  gameTypes: readonly string[],
): void {
  const routes: IndexedRoute[] = [];
  app.decorate('routeIndex', { prefix, gameTypes, routes });
  app.addHook('onRoute', ({ method, url, schema }) => {
    if (schema?.docs === undefined || method === 'HEAD') return;
    const path = url.replaceAll(/:(\w+)/g, '{$1}');
    routes.push({ method: String(method), path, summary: schema.summary ?? '' });
  });
}
