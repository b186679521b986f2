import { figure } from './report.js';

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** For independent values. `margin` is half of the 95% interval. */
export function meanWithMargin(values) {
  const average = mean(values);
  const variance = mean(values.map((value) => (value - average) ** 2));
  return { mean: average, margin: 1.96 * Math.sqrt(variance / (values.length - 1)) };
}

export const withInterval = ({ mean: average, margin }, decimals = 1) =>
  `${figure(average, decimals)} (${figure(average - margin, decimals)} to ${figure(average + margin, decimals)})`;
