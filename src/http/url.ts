import { isIPv6 } from 'node:net';

const LOOPBACK_FOR: Readonly<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** Where a program on this machine reaches a server that listens on `host`. */
export function urlOf(host: string, port: number): string {
  const address = LOOPBACK_FOR[host] ?? host;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}
