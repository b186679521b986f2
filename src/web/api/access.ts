import type { Access } from '../../client/index.js';

const written = document.querySelector('meta[name="parlour-access"]')?.getAttribute('content');

/** The server writes its settings into the page, so nothing is drawn before they are known. */
export const access = Object.fromEntries(new URLSearchParams(written ?? '')) as Access;

export const hasGuests: boolean = access.guests !== 'off';

export const isForMembers: boolean = access.reads === 'members';
