// Module hooks that report each file which a game imports, or tries to.
import type { LoadHook, ResolveHook } from 'node:module';

type Reporter = Readonly<{ postMessage(url: string): void }>;

let reporter: Reporter | undefined;

export function initialize(given: Reporter): void {
  reporter = given;
}

/** A file that is missing is never loaded, and creating it is a change too. */
export const resolve: ResolveHook = (specifier, context, next) => {
  const { parentURL } = context;
  if (specifier.startsWith('.') && parentURL?.startsWith('file:'))
    reporter?.postMessage(new URL(specifier, parentURL).href);
  return next(specifier, context);
};

export const load: LoadHook = (url, context, next) => {
  reporter?.postMessage(url);
  return next(url, context);
};
