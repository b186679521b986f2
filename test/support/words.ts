import { readFileSync } from 'node:fs';
import bundledPath from 'word-list';
import { graphOf } from '../../src/domain/games/words/graph.js';
import { isPlayable } from '../../src/domain/games/words/read-words.js';
import { RESTORED_WORDS } from '../../src/domain/games/words/restored.js';

export function bundledWords() {
  const listed = readFileSync(bundledPath, 'utf8').toUpperCase().split('\n');
  return graphOf([...listed.filter(isPlayable), ...RESTORED_WORDS]);
}
