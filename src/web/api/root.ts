const root = document.querySelector('meta[name="parlour-root"]')?.getAttribute('content') ?? '/';

/** The path that the server is mounted under, such as `/games`, else empty. */
export const PREFIX: string = root.replace(/\/$/, '');

export const SERVER_URL: string = location.origin + PREFIX;
