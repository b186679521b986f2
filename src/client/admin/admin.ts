import type { Transport } from '../transport.js';
import { Invitations } from './invitations.js';

/** The routes under `/v1/admin`. They need an admin's session, or their key with the scope `admin`. */
export class Admin {
  readonly invitations: Invitations;
  readonly #api: Transport['api'];

  constructor(transport: Transport) {
    this.invitations = new Invitations(transport);
    this.#api = transport.api;
  }
}
