import type { Catalog } from '../../domain/core/catalog.js';
import type { GameLog } from '../../domain/core/file-writer.js';
import type { Rules } from '../../domain/core/rules.js';
import { gameLogOf, tableOf, transcriptOf } from '../../domain/core/transcript.js';
import { invalidField } from '../core/problem.js';
import { csvFile } from './csv.js';
import type { GameRecord } from './history.js';

export const formatsOf = ({ fileFormat }: Rules): string[] => [
  'text',
  'csv',
  ...(fileFormat ? [fileFormat.name] : []),
];

export const exportFormatsIn = ({ types }: Catalog): string[] => [
  ...new Set(types.flatMap(formatsOf)),
];

export const exportMediaTypesIn = ({ types }: Catalog): string[] => [
  ...new Set([
    'text/plain',
    'text/csv',
    ...types.flatMap(({ fileFormat }) => fileFormat?.mediaType ?? []),
  ]),
];

type ExportedFile = Readonly<{ name: string; mediaType: string; content: string }>;

export function exportGame(
  { rules, game, viewer, entries, departures, revealedEvents }: GameRecord,
  format: string,
  playedIn?: GameLog['playedIn'],
): ExportedFile {
  const stem = `${game.type}-${game.id}`;
  if (format === 'text') {
    const content = `${transcriptOf(rules, game, entries).join('\n')}\n`;
    return { name: `${stem}.txt`, mediaType: 'text/plain', content };
  }
  if (format === rules.fileFormat?.name) {
    const { extension = format, mediaType } = rules.fileFormat;
    const seen = gameLogOf(rules, game, entries, viewer);
    const events = revealedEvents ?? seen.events;
    const content = rules.fileFormat.write({ ...seen, events, playedIn });
    return { name: `${stem}.${extension}`, mediaType, content };
  }
  if (format !== 'csv')
    throw invalidField('format', `${rules.title} is exported as: ${formatsOf(rules).join(', ')}.`);
  const content = csvFile(tableOf(rules, game, entries, departures));
  return { name: `${stem}.csv`, mediaType: 'text/csv', content };
}
