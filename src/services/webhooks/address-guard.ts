// Which addresses a webhook may reach. Anybody can register a URL, so without this the server
// would make requests into its own network for them.
import { BlockList, isIP } from 'node:net';

// The blocks that IANA does not list as globally reachable, multicast, and Azure's host agent.
const RESERVED_V4 = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '168.63.129.16/32',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.0.2.0/24',
  '192.88.99.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '198.51.100.0/24',
  '203.0.113.0/24',
  '224.0.0.0/3',
];

// Within global unicast: Teredo and 6to4, which tunnel to any IPv4 address, and documentation.
const RESERVED_V6 = ['2001::/23', '2001:db8::/32', '2002::/16', '3fff::/20'];

const NAT64 = '64:ff9b::';

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 4 ? 'ipv4' : 'ipv6');

/** A `BlockList` takes an IPv4 address and its IPv4-mapped form for the same. */
function listOf(networks: readonly string[]): BlockList {
  const list = new BlockList();
  for (const network of networks) {
    const [address = '', bits] = network.split('/');
    if (bits === undefined) list.addAddress(address, familyOf(address));
    else list.addSubnet(address, Number(bits), familyOf(address));
  }
  return list;
}

function behindNat64(network: string): string {
  const [address, bits] = network.split('/');
  return `${NAT64}${address}/${96 + Number(bits)}`;
}

const UNICAST = listOf(['0.0.0.0/0', '2000::/3', `${NAT64}/96`]);
const RESERVED = listOf([...RESERVED_V4, ...RESERVED_V4.map(behindNat64), ...RESERVED_V6]);

export type AddressGuard = (address: string) => boolean;

/** Passes public addresses, and those in `allowed`, which has addresses and ranges. */
export function addressGuard(allowed: readonly string[]): AddressGuard {
  const exceptions = listOf(allowed);
  return (address) => {
    if (isIP(address) === 0) return false;
    const isIn = (list: BlockList): boolean => list.check(address, familyOf(address));
    return isIn(exceptions) || (isIn(UNICAST) && !isIn(RESERVED));
  };
}
