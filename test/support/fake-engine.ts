import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch.js';

/** A shell script in Stockfish's place. */
export function program(script, mode = 0o755) {
  const path = join(scratchFolder(), 'stockfish');
  writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode });
  return path;
}

/** It writes each command to the file `log`. `answer` is a shell command, run for each search. */
export const fakeEngine = (log, answer = 'echo bestmove g1f3') =>
  program(`while read line; do
    echo "$line" >> '${log}'
    case $line in
      uci) echo uciok;;
      isready) echo readyok;;
      go*) ${answer};;
    esac
  done`);
