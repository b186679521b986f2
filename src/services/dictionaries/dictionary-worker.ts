// A thread that builds one word graph and ends, taking the memory of the build with it.
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import bundledPath from 'word-list';
import { graphOf } from '../../domain/games/words/graph.js';
import { isPlayable, readWords } from '../../domain/games/words/read-words.js';
import { RESTORED_WORDS } from '../../domain/games/words/restored.js';
import type { WordGraph } from '../../domain/games/words/word-graph.js';
import { decodeFile } from '../core/decode-text.js';

/** Null for the bundled list. */
export type Source = string | null;

/** A fault continues a sentence that starts with the dictionary's name. */
export type Built = WordGraph | Readonly<{ fault: string }>;

const MAX_WORDS = 1_000_000;

function buildBundled(): Built {
  const listed = readFileSync(bundledPath, 'utf8').toUpperCase().split('\n');
  return graphOf([...listed.filter(isPlayable), ...RESTORED_WORDS]);
}

function buildFile(path: string): Built {
  const words = readWords(decodeFile(readFileSync(path)).text);
  if (words === null) return { fault: 'cannot be read as text. Save it as plain text, in UTF-8.' };
  if (words.size === 0) return { fault: 'has no words of 2 to 15 letters from A to Z.' };
  if (words.size > MAX_WORDS) return { fault: 'is too large: it has over a million words.' };
  return graphOf(words);
}

const source = workerData as Source;
parentPort?.postMessage(source === null ? buildBundled() : buildFile(source), []);
