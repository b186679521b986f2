// Addresses are only judged here. Nothing connects to any of them.
import { expect, it } from 'vitest';
import { addressGuard } from '../../src/services/webhooks/address-guard.js';
import { Outbound } from '../../src/services/webhooks/outbound.js';
import { hostResolver } from '../../src/services/webhooks/resolve-host.js';

const words = (text) => text.trim().split(/\s+/);

it.each(
  words(`
    0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.0 100.127.255.255 127.0.0.1 127.255.255.254 169.254.0.1
    172.16.0.0 172.31.255.255 192.0.0.8 192.0.2.1 192.168.1.1 198.19.0.1 224.0.0.1 255.255.255.255
    :: ::1 0:0:0:0:0:0:0:1 ::127.0.0.1 ::ffff:127.0.0.1 ::FFFF:7f00:1 ::ffff:0:10.0.0.1 ::ffff:0.0.0.0
    64:ff9b::10.0.0.1 64:ff9b:1::1 100::1 2001::1 2001:db8::1 2002:7f00:1:: fc00::1 fd12::1 fe80::1
    fe80::1%eth0 fec0::1 ff02::1 localhost 127.1`),
)('refuses %s', (address) => {
  expect(addressGuard([])(address)).toBe(false);
});

it.each(
  words(`
    9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 223.255.255.255
    ::ffff:11.0.0.1 64:ff9b::11.0.0.1 2a00::1`),
)('passes %s', (address) => {
  expect(addressGuard([])(address)).toBe(true);
});

it('passes what the operator names, and nothing beside it', () => {
  const isAllowed = addressGuard(['127.0.0.1', '10.1.0.0/16', 'fd00::/64']);
  const named = ['127.0.0.1', '::ffff:127.0.0.1', '10.1.255.1', 'fd00::7'];
  const beside = ['127.0.0.2', '::1', '0.0.0.0', '10.2.0.1', 'fd00:0:0:1::7'];
  expect([...named, ...beside].filter(isAllowed)).toEqual(named);
});

it.each(
  words(`
    2130706433 0x7f.1 0177.0.0.1 127.1 127.0.0.1. 0 １２７.０.０.１ %31%32%37.0.0.1 [::] [::ffff:127.0.0.1]
    LOCALHOST localhost. bot.localhost`),
)('sees through the spelling %s', async (host) => {
  expect(await new Outbound({}).isRefused(new URL(`http://${host}/`))).toBe(true);
});

it("takes a public name's addresses of both families, and asks nobody about a reserved name", async () => {
  const asked = [];
  const records = { 'both.test': [['11.0.0.1'], ['2a00::1']], 'four.test': [['11.0.0.2']] };
  const answer = (family) => async (name) => {
    asked.push(name);
    return records[name]?.[family] ?? Promise.reject(new Error('ENODATA'));
  };
  const resolve = hostResolver({ resolve4: answer(0), resolve6: answer(1) });
  expect(await resolve('both.test')).toEqual(['11.0.0.1', '2a00::1']);
  expect(await resolve('four.test')).toEqual(['11.0.0.2']);
  expect(await resolve('none.test')).toEqual([]);
  expect(await resolve('your-bot.invalid')).toEqual([]);
  expect(new Set(asked)).toEqual(new Set(['both.test', 'four.test', 'none.test']));
});
