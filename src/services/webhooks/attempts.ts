import { Webhook as Signer } from 'standardwebhooks';
import type { Attempt, Webhook } from '../../domain/webhooks/webhook.js';
import type { Writer } from '../../store/core/database.js';
import type { Write } from '../../store/core/statement.js';
import type { WebhookReads } from '../../store/webhooks/webhooks.js';
import { GameIds } from '../core/game-ids.js';
import type { AccountEvent } from '../events/event-log.js';
import type { Outbound } from './outbound.js';

export type Payload = Omit<AccountEvent, 'type'> & Readonly<{ type: string }>;

/** `key` tells this message from the hook's others, and is the same on each retry. */
type Message = Readonly<{ key: string | number; payload: Payload; attempt: number }>;

export const ATTEMPTS_KEPT = 500;

type Needs = Readonly<{
  outbound: Outbound;
  webhookReads: WebhookReads;
  writer: Writer;
  now: () => number;
}>;

/** Makes a hook's signed requests, and keeps their log. */
export class Attempts {
  readonly #needs: Needs;
  readonly #ids = new GameIds();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Null if the server is stopping. */
  async make(hook: Webhook, { key, payload, attempt }: Message): Promise<Attempt | null> {
    const { outbound, now } = this.#needs;
    const [at, startedAt] = [now(), performance.now()];
    const { id } = this.#ids.next(at);
    const messageId = `msg_${hook.id}_${key}`;
    const body = JSON.stringify(payload);
    const headers = {
      'content-type': 'application/json',
      'user-agent': 'Parlour',
      'webhook-id': messageId,
      'webhook-timestamp': Math.floor(at / 1000),
      'webhook-signature': new Signer(hook.secret).sign(messageId, new Date(at), body),
    };
    const reply = await outbound.post(new URL(hook.url), { headers, body });
    if (reply === null) return null;
    const durationMs = Math.round(performance.now() - startedAt);
    return { id, eventId: payload.id, type: payload.type, attempt, at, durationMs, ...reply };
  }

  /** Commits `attempts` together with `also`, unless the hook has been deleted meanwhile. */
  async record(hookId: string, attempts: readonly Attempt[], also: Write): Promise<void> {
    const { webhookReads, writer } = this.#needs;
    const log = await webhookReads.logWrite(hookId, attempts, ATTEMPTS_KEPT);
    try {
      await writer.write([...also, ...log]);
    } catch (error) {
      if ((await webhookReads.find(hookId)) !== null) throw error;
    }
  }
}
