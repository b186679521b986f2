// What goes on beside the tables: accounts, a webhook and a tournament.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { ParlourClient } from '../../../src/client/index.js';

const ACCOUNTS = 21;
const ENTRANTS = 16;

async function openReceiver(counts) {
  const receiver = createServer((request, response) => {
    counts.deliveries += 1;
    request.resume().on('end', () => response.end());
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  return receiver;
}

/** One dice round robin after another, in which each game rolls at the tables' pace. */
async function runTournaments(client, paceMs, counts, signal) {
  const entrants = Array.from({ length: ENTRANTS }, (_, index) => `Entrant ${index + 1}`);
  while (!signal.aborted) {
    const created = await client.tournaments.create({
      name: 'Evening',
      format: 'round-robin',
      entrants,
    });
    let tournament = await client.tournaments.start(created);
    while (tournament.status === 'running' && !signal.aborted) {
      const { gameIds } = tournament.you;
      await Promise.all(gameIds.map((id) => client.roll({ id, token: created.token })));
      counts.tournamentRolls += gameIds.length;
      await sleep(paceMs);
      tournament = await client.tournaments.get(created);
    }
  }
}

/** The first account has the webhook, and the second follows its events. */
export async function openClub(port, paceMs, counts) {
  const client = new ParlourClient({ url: `http://127.0.0.1:${port}`, retries: 0 });
  const accounts = [];
  for (let index = 0; index < ACCOUNTS; index += 1) {
    const credentials = { name: `Member ${index}`, password: 'a long password' };
    accounts.push((await client.signUp(credentials)).token);
  }
  const receiver = await openReceiver(counts);
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  await client.as(accounts[0]).webhooks.create({ url });

  const closing = new AbortController();
  const { signal } = closing;
  async function followEvents() {
    for await (const _event of client.as(accounts[1]).events.follow({ signal })) counts.events += 1;
  }
  const running = Promise.all([followEvents(), runTournaments(client, paceMs, counts, signal)]);
  return {
    accounts,
    async close() {
      closing.abort();
      await running;
      receiver.close();
      receiver.closeAllConnections();
    },
  };
}
