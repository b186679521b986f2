// The receiver's half of Standard Webhooks, on Web Crypto so that it runs wherever the client does.
import type { AccountEvent } from './types.js';

/** Fetch's `Headers`, or an object such as Node's `request.headers`. */
type RequestHeaders = Headers | Readonly<Record<string, string | readonly string[] | undefined>>;

export type WebhookRequest = Readonly<{
  /** The webhook's, which begins with `whsec_`. */
  secret: string;
  headers: RequestHeaders;
  /** Exactly as it arrived, and not parsed. */
  body: string | Uint8Array;
}>;

const TOLERANCE_SECONDS = 300;
const HMAC = { name: 'HMAC', hash: 'SHA-256' };
const SIGNATURE = /(?<=^v1,| v1,)[A-Za-z\d+/]{43}=(?= |$)/g;

const fromBase64 = (text: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

const isFetchHeaders = (headers: RequestHeaders): headers is Headers =>
  typeof headers.get === 'function';

function headerOf(headers: RequestHeaders, name: string): string {
  if (isFetchHeaders(headers)) return headers.get(name) ?? '';
  return String(Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1] ?? '');
}

/** The request's event, or null unless it was signed with `secret` within five minutes of now. */
export async function verifyWebhook(request: WebhookRequest): Promise<AccountEvent | null> {
  const { secret, headers, body } = request;
  const keyBytes = fromBase64(secret.replace(/^whsec_/, ''));
  const key = await crypto.subtle.importKey('raw', keyBytes, HMAC, false, ['verify']);
  const text = typeof body === 'string' ? body : new TextDecoder().decode(body);

  const timestamp = headerOf(headers, 'webhook-timestamp');
  const isFresh = Math.abs(Date.now() / 1000 - Number(timestamp)) <= TOLERANCE_SECONDS;
  if (!isFresh) return null;

  const signed = new TextEncoder().encode(
    `${headerOf(headers, 'webhook-id')}.${timestamp}.${text}`,
  );
  for (const signature of headerOf(headers, 'webhook-signature').match(SIGNATURE) ?? []) {
    if (await crypto.subtle.verify(HMAC, key, fromBase64(signature), signed))
      return JSON.parse(text) as AccountEvent;
  }
  return null;
}
