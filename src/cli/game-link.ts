import { invitationIn } from '../client/private-link.js';

export type Invited = Readonly<{ id: string; invitation?: string }>;

/** From an id or a page's link. Its server is ignored, so that a pasted one cannot be sent a token. */
export const gameIn = (link: string): Invited => ({
  id: link
    .trim()
    .replace(/\/*([?#].*)?$/, '')
    .replace(/.*\//, ''),
  invitation: invitationIn(link),
});
