import type { RecordedGame, Steps } from '../../../core/file-format.js';
import type { Rules } from '../../../core/rules.js';
import { headerOf } from './header.js';
import { readPgn, type WrittenGame } from './read.js';
import { replay } from './replay.js';

function recordedGameOf(rules: Rules, written: WrittenGame): RecordedGame {
  const header = written.fault ?? headerOf(rules, written);
  if ('fault' in header) return header;
  return { ...header, line: written.line, replay: (created) => replay(rules, created, written) };
}

export function* importPgn(rules: Rules, text: string, maxGames: number): Steps<RecordedGame[]> {
  const games: RecordedGame[] = [];
  for (const written of yield* readPgn(text, maxGames)) {
    games.push(recordedGameOf(rules, written));
    yield;
  }
  return games;
}
