// What `sslmode` means. The driver takes every mode but `disable` and `no-verify` for `verify-full`,
// and prints a long warning. Over a network that meaning stays, since libpq's would drop a check
// that running servers rely on. Within one machine, libpq's applies.

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|::1)$/i;
const OPTIONAL_MODES = ['allow', 'prefer'];
const UNVERIFIED_MODES = [...OPTIONAL_MODES, 'require'];

/** `driverMode` is undefined where the URL needs no change. */
type Tls = Readonly<{ driverMode?: string; isOptional: boolean }>;

function askedMode(parameters: URLSearchParams): string | undefined {
  const isInUrl = [...parameters.keys()].some((name) => name.startsWith('ssl'));
  return isInUrl ? parameters.getAll('sslmode').at(-1) : process.env.PGSSLMODE;
}

export function tlsFor(host: string, parameters: URLSearchParams): Tls {
  const mode = askedMode(parameters);
  if (mode === undefined) return { isOptional: false };
  // PostgreSQL has no TLS on a Unix socket.
  if (host.startsWith('/')) return { driverMode: 'disable', isOptional: false };

  if (parameters.get('uselibpqcompat') === 'true') return { isOptional: false };
  const hasOwnAuthority = parameters.has('sslrootcert') || 'NODE_EXTRA_CA_CERTS' in process.env;
  if (UNVERIFIED_MODES.includes(mode) && LOOPBACK.test(host)) {
    const driverMode = hasOwnAuthority ? 'verify-full' : 'no-verify';
    return { driverMode, isOptional: OPTIONAL_MODES.includes(mode) };
  }
  const isVerified = UNVERIFIED_MODES.includes(mode) || mode === 'verify-ca';
  return { driverMode: isVerified ? 'verify-full' : undefined, isOptional: false };
}
