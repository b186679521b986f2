// Whether memory stays flat through a long mixed evening.
import { figure, median, printTable, sum } from '../support/report.js';
import { printTargets } from '../support/targets.js';
import { openEvening } from './evening.js';

const SAMPLE_SECONDS = 10;
const PARTS = 6;

const total = (samples, name) => sum(samples.map((sample) => sample[name]));
const medianOf = (samples, name) => median(samples.map((sample) => sample[name]));

export async function endurance({ games: tables = 300, minutes }) {
  const evening = await openEvening();
  await evening.growTo(tables);
  const parts = [];
  while (parts.length < PARTS) {
    const samples = [];
    while (samples.length * SAMPLE_SECONDS < (minutes * 60) / PARTS)
      samples.push(await evening.measure(SAMPLE_SECONDS));
    parts.push(samples);
    console.log(`${parts.length} of ${PARTS}: ${figure(medianOf(samples, 'residentMb'))} MB`);
  }
  await evening.close();

  printTable(
    [
      'To minute',
      'MB',
      'Of files',
      'Moves/s',
      'Games',
      'Deliveries',
      'Events',
      "Tournament's rolls",
    ],
    parts.map((samples, index) => [
      figure(((index + 1) * minutes) / PARTS),
      figure(medianOf(samples, 'residentMb')),
      figure(medianOf(samples, 'mappedFilesMb')),
      figure(medianOf(samples, 'movesPerSecond')),
      ...['games', 'deliveries', 'events', 'tournamentRolls'].map((name) =>
        figure(total(samples, name)),
      ),
    ]),
  );
  // The caches fill in the first third.
  const growth = medianOf(parts.at(-1), 'residentMb') / medianOf(parts[PARTS / 3], 'residentMb');
  printTargets([
    { label: 'Memory in the last sixth ÷ the third', values: [growth], atMost: [1.05, 1.02] },
  ]);
}
