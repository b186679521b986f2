import type { AdminPlayer } from '../../../client/index.js';

/** Such as "account · banned". */
export const standingOf = ({ kind, ownerId, admin, deleted, banned }: AdminPlayer): string =>
  [
    ownerId === null ? kind : "a back end's user",
    admin && 'admin',
    deleted && 'deleted',
    banned && 'banned',
  ]
    .filter(Boolean)
    .join(' · ');
