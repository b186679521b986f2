import type { RouteLocationNormalized } from 'vue-router';

type Page = Pick<RouteLocationNormalized, 'path' | 'fullPath' | 'query'>;

// A browser takes "//host" and "/\host" for another site, and drops tabs and line breaks first.
const OWN_PATH = /^\/(?!\/)[^\\\s]*$/;

/** The sign-in page, which leads back to `from` afterwards. */
export const signInLink = (from: Page): string =>
  from.path === '/account' ? from.fullPath : `/account?next=${encodeURIComponent(from.fullPath)}`;

/** Where the sign-in page was asked to lead, if that is one of this app's pages. */
export const returnPathOf = ({ query: { next } }: Page): string | null =>
  typeof next === 'string' && OWN_PATH.test(next) ? next : null;
