import type { Transport } from '../transport.js';
import { AdminChat } from './chat.js';
import { Invitations } from './invitations.js';
import { AdminReports } from './reports.js';

/** The routes under `/v1/admin`. They need an admin's session, or their key with the scope `admin`. */
export class Admin {
  readonly chat: AdminChat;
  readonly invitations: Invitations;
  readonly reports: AdminReports;

  constructor(transport: Transport) {
    this.chat = new AdminChat(transport);
    this.invitations = new Invitations(transport);
    this.reports = new AdminReports(transport);
  }
}
