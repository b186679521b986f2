// How many tables of the mixed evening one server holds.
import { figure, printTable } from '../support/report.js';
import { printTargets } from '../support/targets.js';
import { openEvening } from './evening.js';

const MAX_P99_MS = 100;
const TABLES_A_STEP = 250;
const FIRST_TABLES = 500;

// A table that waits for its bot makes no move, which would lighten the load.
const MAX_LATE_BOTS = 0.05;

// Each table takes two of the driver's ports.
const MAX_TABLES = 9_000;

/** Adds tables until moves or bots are late, and gives the most for which they were not. */
async function climb({ seconds, warmUpSeconds }) {
  const evening = await openEvening();
  const rows = [];
  let held = 0;
  for (let tables = FIRST_TABLES; tables <= MAX_TABLES; tables += TABLES_A_STEP) {
    await evening.growTo(tables);
    // The first step also starts the bots' thread and builds the dictionary.
    await evening.measure(held === 0 ? 3 * warmUpSeconds : warmUpSeconds);
    const step = await evening.measure(seconds);
    rows.push([
      figure(tables),
      figure(step.movesPerSecond),
      figure(step.p50Ms, 1),
      figure(step.p99Ms, 1),
      `${figure((100 * step.lateBots) / step.botTurns)}%`,
      figure(step.cores, 2),
      figure(step.driverCores, 2),
      figure(step.residentMb),
    ]);
    if (step.p99Ms >= MAX_P99_MS || step.lateBots > MAX_LATE_BOTS * step.botTurns) break;
    held = tables;
  }
  await evening.close();
  printTable(
    ['Tables', 'Moves/s', 'p50 ms', 'p99 ms', 'Bots late', 'Cores', "Driver's cores", 'MB'],
    rows,
  );
  return held;
}

export async function capacity({ passes, ...timing }) {
  const values = [];
  for (let pass = 0; pass < passes; pass += 1) values.push(await climb(timing));
  printTargets([{ label: `Tables with a p99 under ${MAX_P99_MS} ms`, values, decimals: 0 }]);
}
