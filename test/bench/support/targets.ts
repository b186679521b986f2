import { figure, median, printTable, verdict } from './report.js';

/** The median of the passes, and their spread. */
const withSpread = (values, decimals = 2) =>
  values.length === 1
    ? figure(values[0], decimals)
    : `${figure(median(values), decimals)} (${figure(Math.min(...values), decimals)} to ${figure(Math.max(...values), decimals)})`;

/** A target has the `values` of its passes, and may have `atLeast` or `atMost`, as `[must, aim]`. */
export function printTargets(targets) {
  printTable(
    ['Parlour', 'Median (least to most)', 'Must', 'Aim'],
    targets.map(({ label, values, atLeast, atMost, decimals }) => {
      const isMet = (bound) => (atLeast ? median(values) >= bound : median(values) <= bound);
      const verdicts = (atLeast ?? atMost)?.map((bound) => `${bound}: ${verdict(isMet(bound))}`);
      return [label, withSpread(values, decimals), ...(verdicts ?? ['', ''])];
    }),
  );
}
