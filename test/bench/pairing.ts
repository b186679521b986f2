// How long a Swiss round of 500 takes to pair, and how long other requests wait meanwhile.
import { pairNextRound } from '../../src/domain/tournaments/next-round.js';
import { standingsOf } from '../../src/domain/tournaments/standings.js';
import {
  afterRound,
  chanceResults,
  playedToEnd,
  started,
} from '../domain/tournaments/simulation.js';
import { seededRandom } from '../support/engines.js';
import { openConnection } from './drivers/http.js';
import { launchParlour } from './support/launch.js';
import { figure, median, printTable, verdict } from './support/report.js';

const ENTRANTS = 500;
const MOST_ROUNDS = 50;
const SERVED_ROUNDS = 9;
const MAX_PAIRING_MS = 2000;
const SCORES = [
  [1, 0],
  [0.5, 0.5],
  [0, 1],
];

function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const from = performance.now();
  return { value: work(), ms: performance.now() - from };
}

const spread = (times: number[]) => [figure(median(times)), figure(Math.max(...times))];

function pureRows() {
  const referee = chanceResults(seededRandom('pairing'));
  let swiss = started('swiss', ENTRANTS, { rounds: MOST_ROUNDS });
  const pairingTimes = [];
  while (swiss.round < MOST_ROUNDS) {
    const { value, ms } = timed(() => pairNextRound(swiss));
    pairingTimes.push(ms);
    swiss = afterRound(swiss, referee, value);
  }
  const roundRobin = playedToEnd(started('round-robin', 200), referee);
  const standingsTimes = (state) =>
    Array.from({ length: 9 }, () => timed(() => standingsOf(state)).ms);
  return [
    [`Pairing each of ${MOST_ROUNDS} Swiss rounds of ${ENTRANTS}`, ...spread(pairingTimes)],
    ['Standings after them, 12,500 games', ...spread(standingsTimes(swiss))],
    ['Standings of a round robin of 19,900 games', ...spread(standingsTimes(roundRobin))],
  ];
}

/** How long `work` takes, and the longest that a bystander's requests wait meanwhile. */
async function beside(bystander, work: () => Promise<unknown>) {
  let isDone = false;
  let longestWaitMs = 0;
  const asking = (async () => {
    do {
      const askedAt = performance.now();
      await bystander.send('GET', '/health');
      longestWaitMs = Math.max(longestWaitMs, performance.now() - askedAt);
    } while (!isDone);
  })();
  const from = performance.now();
  await work().finally(() => (isDone = true));
  const ms = performance.now() - from;
  await asking;
  return { ms, longestWaitMs };
}

/** The organiser enters every result. A round is timed from the last, until all its games exist. */
async function servedRow(overTheBoard: boolean) {
  const server = await launchParlour();
  const [organiser, bystander] = [
    await openConnection(server.port),
    await openConnection(server.port),
  ];
  const entrants = Array.from({ length: ENTRANTS }, (_, index) => `Player ${index + 1}`);
  const plan = { name: 'Open', format: 'swiss', rounds: SERVED_ROUNDS, overTheBoard, entrants };
  const { id, token } = JSON.parse(
    await organiser.send('POST', '/v1/tournaments', { body: JSON.stringify(plan) }),
  );
  const ask = async (method: string, path: string, body?: object) =>
    JSON.parse(
      await organiser.send(method, `/v1/tournaments/${id}${path}`, {
        token,
        body: body && JSON.stringify(body),
      }),
    );
  const random = seededRandom('results');
  const decide = (board: number) =>
    ask('POST', '/results', { board, scores: SCORES[random.below(3)] });
  const isReady = (tournament, round: number) =>
    tournament.round === round && (overTheBoard || tournament.you.gameIds.length === ENTRANTS / 2);

  const rounds = [];
  for (let round = 1; round <= SERVED_ROUNDS; round++) {
    for (let board = 2; round > 1 && board <= ENTRANTS / 2; board++) await decide(board);
    const begin = async () => {
      let tournament = await (round === 1 ? ask('POST', '/start', {}) : decide(1));
      while (!isReady(tournament, round)) {
        tournament = await ask('GET', `?after=${tournament.version}&wait=10`);
      }
    };
    rounds.push(await beside(bystander, begin));
  }
  for (const { close } of [organiser, bystander]) close();
  await server.stop();

  const times = rounds.map(({ ms }) => ms);
  return [
    overTheBoard ? 'Over the board' : 'With 250 dice games',
    ...spread(times),
    ...spread(rounds.map(({ longestWaitMs }) => longestWaitMs)),
    `${figure(MAX_PAIRING_MS)}: ${verdict(Math.max(...times) < MAX_PAIRING_MS)}`,
  ];
}

export async function pairing() {
  printTable(['In one thread', 'Median, ms', 'Slowest, ms'], pureRows());
  printTable(
    [
      `Starting each of ${SERVED_ROUNDS} rounds of ${ENTRANTS}`,
      'Median, ms',
      'Slowest, ms',
      "A bystander's longest wait: median, ms",
      'Worst, ms',
      'Must',
    ],
    [await servedRow(true), await servedRow(false)],
  );
}
