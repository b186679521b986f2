import { expect, onTestFinished } from 'vitest';
import { bodyOf, PASSWORD } from '../support/api.js';
import { databaseUrlOf } from '../support/database.js';
import { call } from '../support/over-http.js';
import { startCluster } from '../support/postgres-cluster.js';
import { serve } from '../support/process.js';
import { scratchFile } from '../support/scratch.js';

export const emptyDatabase = () => databaseUrlOf(scratchFile());

export const startNode = (url, env) => serve({ env: { DATABASE_URL: url, ...env } });

/** Two processes, started together. */
export const twoNodes = (url = emptyDatabase(), env = {}) =>
  Promise.all([startNode(url, env), startNode(url, env)]);

/** For a test that stops the server. */
export async function ownCluster() {
  const cluster = await startCluster();
  onTestFinished(cluster.remove);
  return cluster;
}

/** Sends each request to the next node, as a balancer with no memory would. */
export function inTurns(nodes) {
  let count = 0;
  return {
    get url() {
      return nodes[(count += 1) % nodes.length].url;
    },
  };
}

export const read = async (node, path, request) => bodyOf(await call(node, 'GET', path, request));

export const untilHealthy = (node) =>
  expect
    .poll(async () => (await call(node, 'GET', '/health')).status, { timeout: 30_000 })
    .toBe(200);

export const post = (node, path, body, { token, key } = {}) =>
  call(node, 'POST', path, { body, token, key });

export const create = async (node, body, request) =>
  bodyOf(await post(node, '/v1/games', { players: ['John', 'Tom'], ...body }, request), 201);

export const signUp = async (node, name) =>
  bodyOf(await post(node, '/v1/accounts', { name, password: PASSWORD }), 201);

export const times = (count, action) =>
  Promise.all(Array.from({ length: count }, (_, index) => action(index)));

export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export function countsOf(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

export const statusesOf = (answers) => countsOf(answers.map(({ status }) => status));
