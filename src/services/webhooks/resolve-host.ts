import { lookup, Resolver } from 'node:dns/promises';
import { isIP } from 'node:net';

/** The addresses of a URL's `hostname`, and none if it cannot be found. */
export type ResolveHost = (hostname: string) => Promise<readonly string[]>;

// RFC 6761 settles what these two stand for, so nobody is asked.
const LOOPBACK_NAME = /(^|\.)localhost\.?$/;
const INVALID_NAME = /(^|\.)invalid\.?$/;

// Only the operator's own network can answer for these.
const LOCAL_NAME = /^[^.]+$|\.(internal|local)$/;

type Dns = Readonly<Record<'resolve4' | 'resolve6', (name: string) => Promise<string[]>>>;

const DNS_LIMITS = { timeout: 2_000, tries: 2 };

async function askSystem(name: string): Promise<string[]> {
  const found = await lookup(name, { all: true }).catch(() => []);
  return found.map(({ address }) => address);
}

/**
 * Public names go straight to DNS. The system's look-up runs on a few shared threads,
 * where one receiver's silent name server would hold up all the others.
 */
export function hostResolver(dns: Dns = new Resolver(DNS_LIMITS)): ResolveHost {
  return async (hostname) => {
    const host = hostname.replace(/^\[|\]$/g, '');
    if (isIP(host) !== 0) return [host];
    if (LOOPBACK_NAME.test(host)) return ['127.0.0.1', '::1'];
    if (INVALID_NAME.test(host)) return [];
    if (LOCAL_NAME.test(host)) return askSystem(host);
    const answers = await Promise.allSettled([dns.resolve4(host), dns.resolve6(host)]);
    return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  };
}
