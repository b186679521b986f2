import type { GameRef } from './types.js';

type Target<Query> = {
  params: { path: { id: string }; query: Query };
  headers: Record<string, string>;
};

export const bearer = (token: string | undefined): Record<string, string> =>
  token === undefined ? {} : { authorization: `Bearer ${token}` };

/** The path, query and token of a request about one game or tournament. */
export function target<Query>(ref: GameRef, query: Query): Target<Query> {
  const { id, token } = typeof ref === 'string' ? { id: ref, token: undefined } : ref;
  return { params: { path: { id }, query }, headers: bearer(token) };
}
