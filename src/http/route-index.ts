// What the routes declare of themselves, for `GET /v1`, OpenAPI and the advice in a 404.
import type { FastifyInstance, RouteOptions } from 'fastify';

/** `path` is as in OpenAPI, such as `/v1/games/{id}`, without the prefix. */
export type IndexedRoute = Readonly<{ method: string; path: string; summary: string }>;

export type RouteIndex = Readonly<{
  prefix: string;
  gameTypes: readonly string[];
  routes: readonly IndexedRoute[];
  /** The same routes, as they were declared. */
  declared: readonly RouteOptions[];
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
  const declared: RouteOptions[] = [];
  app.decorate('routeIndex', { prefix, gameTypes, routes, declared });
  app.addHook('onRoute', (route) => {
    const { method, url, schema } = route;
    if (schema?.docs === undefined || method === 'HEAD') return;
    const path = url.replaceAll(/:(\w+)/g, '{$1}');
    routes.push({ method: String(method), path, summary: schema.summary ?? '' });
    declared.push(route);
  });
}
