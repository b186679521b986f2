import type { GameRef } from './types.js';

type Target<Query> = {
  params: { path: { id: string }; query: Query };
  headers: Record<string, string>;
};

export const bearer = (token: string | undefined): Record<string, string> =>
  token === undefined ? {} : { authorization: `Bearer ${token}` };

/** The path, query and token of a request about one game or tournament. */
export function target<Query>(ref: GameRef, query: Query): Target<Query> {
  const { id, token, invitation }: Exclude<GameRef, string> =
    typeof ref === 'string' ? { id: ref } : ref;
  const headers = { ...bearer(token), ...(invitation && { 'parlour-invitation': invitation }) };
  return { params: { path: { id }, query }, headers };
}

const isSpectating = (ref: GameRef): boolean => typeof ref !== 'string' && ref.spectate === true;

/** For a read whose answer depends on the seats that the token holds. */
export const viewTarget = <Query extends object>(ref: GameRef, query: Query): Target<Query> =>
  target(ref, isSpectating(ref) ? { ...query, spectate: true } : query);
