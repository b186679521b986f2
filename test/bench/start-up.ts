// From starting the process to the answer to a first create, against another checkout.
import { openConnection } from './drivers/http.js';
import { launchParlour } from './support/launch.js';
import { printTargets } from './support/targets.js';

const STARTS_A_PASS = 5;

async function timeStart(checkout) {
  const startedAt = performance.now();
  const server = await launchParlour({}, checkout);
  const { send, close } = await openConnection(server.port);
  await send('POST', '/v1/games', { body: '{"players":["John","Tom"]}' });
  const ms = performance.now() - startedAt;
  close();
  await server.stop();
  return ms;
}

export async function startUp({ passes, against }) {
  const [own, other] = [[], []];
  for (let start = 0; start < passes * STARTS_A_PASS; start += 1) {
    own.push(await timeStart());
    if (against) other.push(await timeStart(against));
  }
  const compared = [
    { label: "The other checkout's, ms", values: other, decimals: 0 },
    {
      label: "Start-up ÷ the other checkout's",
      values: other.map((ms, start) => own[start] / ms),
      atMost: [0.8, 0.5],
    },
  ];
  printTargets([{ label: 'Start-up, ms', values: own, decimals: 0 }, ...(against ? compared : [])]);
}
