export function percentile(values, share) {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const median = (values) => percentile(values, 0.5);

/** Of each figure in the passes. */
export const medians = (passes) =>
  Object.fromEntries(
    Object.keys(passes[0]).map((name) => [name, median(passes.map((pass) => pass[name]))]),
  );

export const figure = (value, decimals = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** As Markdown, ready for docs/performance.md. */
export function printTable(header, rows) {
  const widths = header.map((_, column) =>
    Math.max(...[header, ...rows].map((row) => row[column].length)),
  );
  const line = (cells) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  console.log(
    ['', line(header), line(widths.map((width) => '-'.repeat(width))), ...rows.map(line)].join(
      '\n',
    ),
  );
}

export const verdict = (isMet) => (isMet ? 'met' : 'MISSED');
