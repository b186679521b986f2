import type { FastifyServerOptions } from 'fastify';

export const ROUTER_OPTIONS: FastifyServerOptions['routerOptions'] = {
  ignoreTrailingSlash: true,
  ignoreDuplicateSlashes: true,
  // An external id has up to 200 characters, of two UTF-16 units each.
  maxParamLength: 400,
};
