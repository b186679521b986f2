import type { Client } from 'openapi-fetch';
import type { StreamSource } from './follow.js';
import type { Reconnection } from './reconnection.js';
import type { paths } from './schema.js';
import type { LiveOptions } from './types.js';

/** How the parts of a client, such as `client.keys`, reach its server under its token. */
export type Transport = Readonly<{
  api: Client<paths>;
  /** For writes that take no idempotency key, and for polls, which have their own retries. */
  once: Client<paths>;
  /** How long a long poll may ask the server to wait. */
  pollSeconds: number;
  /** For an answer that takes as long as it takes, with no retry. `path` has its query. */
  sourceAt(path: string): StreamSource;
  reconnection(options: LiveOptions): Reconnection;
}>;
