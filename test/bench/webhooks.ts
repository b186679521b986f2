// How fast one webhook delivers, and what receivers cost the dice game of their account.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { openConnection } from './drivers/http.js';
import { restPlayer } from './drivers/rest-player.js';
import { launchParlour } from './support/launch.js';
import { measureLoad } from './support/load.js';
import { figure, printTable } from './support/report.js';

const CASES = [
  { name: 'None', hooks: 0, isAnswering: false },
  { name: 'Five that hang', hooks: 5, isAnswering: false },
  { name: 'One that answers', hooks: 1, isAnswering: true },
];

const BACKLOG_MS = 1_000;

async function signUpWithHooks({ port }, url, count) {
  const { send, close } = await openConnection(port);
  const body = JSON.stringify({ name: 'Back end', password: 'a long password' });
  const { token } = JSON.parse(await send('POST', '/v1/accounts', { body }));
  for (let hook = 0; hook < count; hook += 1)
    await send('POST', '/v1/me/webhooks', { body: JSON.stringify({ url }), token });
  close();
  return token;
}

async function rowOf({ name, hooks, isAnswering }, timing) {
  let delivered = 0;
  const receiver = createServer((_request, response) => {
    if (!isAnswering) return;
    delivered += 1;
    response.end();
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  const server = await launchParlour({ WEBHOOK_ALLOW: '127.0.0.1' });
  const account = await signUpWithHooks(server, url, hooks);

  async function deliveriesPerSecond(work) {
    const [before, startedAt] = [delivered, performance.now()];
    const result = await work();
    return [figure(((delivered - before) / (performance.now() - startedAt)) * 1000), result];
  }
  const [underLoad, load] = await deliveriesPerSecond(() =>
    measureLoad(server, (port, index) => restPlayer(port, index, { account }), timing),
  );
  const [ofBacklog] = await deliveriesPerSecond(() => sleep(BACKLOG_MS));
  await server.stop();
  receiver.close();
  return [name, figure(load.roundsPerSecond), figure(load.p99Ms, 1), underLoad, ofBacklog];
}

export async function webhooks(timing) {
  const rows = [];
  for (const each of CASES) rows.push(await rowOf(each, timing));
  printTable(
    ['Webhooks', 'Rounds/s', 'p99, ms', 'Deliveries/s meanwhile', 'Deliveries/s afterwards'],
    rows,
  );
}
