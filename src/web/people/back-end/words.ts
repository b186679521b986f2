import type { Webhook, WebhookDelivery } from '../../../client/index.js';

const ERRORS: Readonly<Record<string, string>> = {
  'bad-status': 'Refused by the receiver',
  redirect: 'Redirected, which is not followed',
  timeout: 'No answer in time',
  'answer-too-long': 'The answer was too long',
  'address-refused': 'The address is not allowed',
  'name-not-found': 'The host name was not found',
  'connection-failed': 'The connection failed',
  'tls-failed': 'The secure connection failed',
};

export function resultOf({ error, status }: WebhookDelivery): string {
  const words = error === null ? 'Delivered' : (ERRORS[error] ?? error);
  return status === null ? words : `${words} (${status})`;
}

export function statusOf({ status, offReason }: Webhook): string {
  if (status !== 'off') return status;
  return offReason === 'gone'
    ? 'off, since the receiver answered 410'
    : 'off, after a day of failures';
}
