// What the bundled dictionary costs a server, a thread, and start-up.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Dictionaries } from '../../src/services/dictionaries/dictionaries.js';
import { launchParlour } from './support/launch.js';
import { figure, median, printTable, verdict } from './support/report.js';

const TARGET_MB = 10;
const SETTLE_MS = 2_000;

async function measureServer() {
  const server = await launchParlour();
  async function timeLookUp(name) {
    const start = performance.now();
    const answer = await fetch(`http://127.0.0.1:${server.port}/v1/dictionaries/${name}/words/qi`);
    if (!(await answer.json()).valid) throw new Error(`QI is not in ${name}.`);
    return performance.now() - start;
  }
  await timeLookUp('none');
  await sleep(SETTLE_MS);
  const before = await server.usage();
  const firstMs = await timeLookUp('english');
  const laterMs = await timeLookUp('english');
  await sleep(SETTLE_MS);
  const after = await server.usage();
  await server.stop();
  return {
    startMs: server.startMs,
    firstMs,
    laterMs,
    addedMb: after.residentMb - before.residentMb,
    peakMb: after.peakResidentMb - before.residentMb,
  };
}

const READER = `
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ arcs }) => {
    globalThis.kept = arcs;
    parentPort.postMessage(arcs.reduce((all, cell) => all | cell, 0));
  });`;

/** What a running thread grows by when it is handed the graph and reads all of it. */
async function measureThread(graph) {
  const worker = new Worker(READER, { eval: true, execArgv: [] });
  async function residentAfter(message) {
    worker.postMessage(message, []);
    await once(worker, 'message');
    return process.memoryUsage.rss();
  }
  const before = await residentAfter({ arcs: new Uint32Array(1) });
  const after = await residentAfter(graph);
  await worker.terminate();
  return (after - before) / 1e6;
}

export async function dictionary({ passes }) {
  const graph = await new Dictionaries().require('english', 'dictionary');
  const runs = [];
  for (let pass = 0; pass < passes; pass++) {
    runs.push({ ...(await measureServer()), threadMb: await measureThread(graph) });
  }
  const middle = (key) => median(runs.map((run) => run[key]));
  const timeRow = (title, key) => [title, `${figure(middle(key))} ms`, ''];
  const memoryRow = (title, key) => [
    title,
    `${figure(middle(key), 1)} MB`,
    `under ${TARGET_MB} MB: ${verdict(middle(key) < TARGET_MB)}`,
  ];
  printTable(
    ['The bundled dictionary', `Median of ${passes}`, 'Target'],
    [
      ['The graph', `${figure(graph.arcs.byteLength / 1e6, 2)} MB`, ''],
      memoryRow('Added to a thread', 'threadMb'),
      memoryRow('Added to the server', 'addedMb'),
      ['Added while it is built', `${figure(middle('peakMb'))} MB`, ''],
      timeRow('Start-up, which loads no words', 'startMs'),
      timeRow('The first look-up, which builds the graph', 'firstMs'),
      timeRow('The next look-up', 'laterMs'),
    ],
  );
}
