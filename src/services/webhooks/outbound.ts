// The only requests that the server makes. It uses node:http with agents of its own, since those
// follow no redirect, heed no proxy variable, and connect to just the addresses that they are given.
import * as http from 'node:http';
import * as https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { TLSSocket } from 'node:tls';
import type { DeliveryError, Reply } from '../../domain/webhooks/webhook.js';
import { addressGuard, type AddressGuard } from './address-guard.js';
import { hostResolver, type ResolveHost } from './resolve-host.js';

export type OutboundOptions = Readonly<{
  /** Addresses and ranges that webhooks may reach although they are not public. */
  webhookAllow?: readonly string[];
  /** For a whole request, from the look-up to the end of the answer. */
  webhookTimeoutMs?: number;
  resolveHost?: ResolveHost;
}>;

type Message = Readonly<{ headers: http.OutgoingHttpHeaders; body: string }>;

const TIMEOUT_MS = 10_000;
const MAX_ANSWER_BYTES = 256 * 1024;

// An idle connection is closed before a receiver's usual 5 seconds are up.
const AGENT_OPTIONS = { keepAlive: true, timeout: 4_000, maxFreeSockets: 16 };

class Unreachable extends Error {
  readonly reason: DeliveryError;

  constructor(reason: DeliveryError) {
    super(reason);
    this.reason = reason;
  }
}

function errorOfStatus(status: number): DeliveryError | null {
  if (status >= 200 && status < 300) return null;
  return status >= 300 && status < 400 ? 'redirect' : 'bad-status';
}

function errorOfFailure(failure: NodeJS.ErrnoException, socket: unknown): DeliveryError {
  if (failure instanceof Unreachable) return failure.reason;
  const isUntrusted = socket instanceof TLSSocket && Boolean(socket.authorizationError);
  return isUntrusted || /^(EPROTO|ERR_SSL_)/.test(failure.code ?? '')
    ? 'tls-failed'
    : 'connection-failed';
}

export class Outbound {
  readonly #isAllowed: AddressGuard;
  readonly #resolve: ResolveHost;
  readonly #timeoutMs: number;
  readonly #plainAgent = new http.Agent(AGENT_OPTIONS);
  readonly #tlsAgent = new https.Agent(AGENT_OPTIONS);
  #isClosed = false;

  constructor({ webhookAllow = [], webhookTimeoutMs, resolveHost }: OutboundOptions) {
    this.#isAllowed = addressGuard(webhookAllow);
    this.#resolve = resolveHost ?? hostResolver();
    this.#timeoutMs = webhookTimeoutMs ?? TIMEOUT_MS;
  }

  /** Whether the host has addresses, and none that may be reached. */
  async isRefused({ hostname }: URL): Promise<boolean> {
    const addresses = await this.#resolve(hostname);
    return addresses.length > 0 && !addresses.some(this.#isAllowed);
  }

  /** Null if it was cut short by `close`, which is no fault of the receiver's. */
  async post(url: URL, message: Message): Promise<Reply | null> {
    // Node connects to a literal address without calling `lookup`.
    const host = url.hostname.replace(/^\[|\]$/g, '');
    if (isIP(host) !== 0 && !this.#isAllowed(host))
      return { status: null, error: 'address-refused' };

    const endsAt = performance.now() + this.#timeoutMs;
    while (!this.#isClosed) {
      const reply = await this.#exchange(url, message, endsAt - performance.now());
      if (reply !== 'stale-connection' && !this.#isClosed) return reply;
    }
    return null;
  }

  /** Ends the requests under way. */
  close(): void {
    this.#isClosed = true;
    this.#plainAgent.destroy();
    this.#tlsAgent.destroy();
  }

  /** What this gives is what is connected to, so a name cannot change between the check and the use. */
  readonly #lookup: LookupFunction = (hostname, { all }, answer) => {
    void this.#resolve(hostname).then((found) => {
      const addresses = found
        .filter(this.#isAllowed)
        .map((address) => ({ address, family: isIP(address) }));
      const [first] = addresses;
      if (first === undefined)
        answer(new Unreachable(found.length > 0 ? 'address-refused' : 'name-not-found'), []);
      else if (all === true) answer(null, addresses);
      else answer(null, first.address, first.family);
    });
  };

  #exchange(url: URL, message: Message, timeoutMs: number): Promise<Reply | 'stale-connection'> {
    const options = { method: 'POST', headers: message.headers, lookup: this.#lookup };
    const request =
      url.protocol === 'https:'
        ? https.request(url, { ...options, agent: this.#tlsAgent })
        : http.request(url, { ...options, agent: this.#plainAgent });

    return new Promise((resolve) => {
      let status: number | null = null;
      const timer = setTimeout(() => fail('timeout'), Math.max(timeoutMs, 0));
      function settle(reply: Reply | 'stale-connection'): void {
        clearTimeout(timer);
        resolve(reply);
      }
      function fail(error: DeliveryError): void {
        settle({ status, error });
        request.destroy();
      }

      request.on('response', (response) => {
        status = response.statusCode ?? 0;
        response.on('error', () => fail('connection-failed'));
        const error = errorOfStatus(status);
        if (error !== null) return fail(error);
        let bytes = 0;
        response.on('data', (chunk: Buffer) => {
          bytes += chunk.length;
          if (bytes > MAX_ANSWER_BYTES) fail('answer-too-long');
        });
        response.on('end', () => settle({ status, error: null }));
      });
      request.on('error', (failure: NodeJS.ErrnoException) => {
        // The receiver may have closed a kept connection just as it was used again.
        if (request.reusedSocket && status === null && failure.code === 'ECONNRESET')
          settle('stale-connection');
        else fail(errorOfFailure(failure, request.socket));
      });
      // An answer that switches protocols brings neither of those events.
      request.on('close', () => {
        if (status === null) fail('connection-failed');
      });
      request.end(message.body);
    });
  }
}
