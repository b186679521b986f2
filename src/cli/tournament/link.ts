/** Only the id is taken from a link, so that a pasted one cannot send a key or token to another server. */
export const idIn = (link: string): string =>
  link
    .trim()
    .replace(/#.*/, '')
    .replace(/.*\/tournaments\/([^/?]*).*/, '$1');
