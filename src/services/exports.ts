import { stringify } from 'csv-stringify/sync';
import { tableOf, transcriptOf } from '../domain/transcript.js';
import type { GameRecord } from './history.js';

export const EXPORT_FORMATS = ['text', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export type ExportedFile = Readonly<{ name: string; mediaType: string; content: string }>;

export function exportGame(
  { rules, game, entries, departures }: GameRecord,
  format: ExportFormat,
): ExportedFile {
  const stem = `${game.type}-${game.id}`;
  if (format === 'text') {
    const content = `${transcriptOf(rules, game, entries).join('\n')}\n`;
    return { name: `${stem}.txt`, mediaType: 'text/plain', content };
  }
  const content = stringify(tableOf(rules, game, entries, departures), {
    // Without the mark, Excel reads names in the machine's legacy encoding.
    bom: true,
    escape_formulas: true,
    // Some spreadsheets split at semicolons, which would let a formula start inside a name.
    quoted_match: /;/,
  });
  return { name: `${stem}.csv`, mediaType: 'text/csv', content };
}
