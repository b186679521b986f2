import type { Transport } from '../transport.js';

/** The routes under `/v1/admin`. They need an admin's session, or their key with the scope `admin`. */
export class Admin {
  readonly #api: Transport['api'];

  constructor(transport: Transport) {
    this.#api = transport.api;
  }
}
