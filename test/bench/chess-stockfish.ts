import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { chess } from '../../src/domain/games/chess/rules.js';

// A depth, since a time would weaken it on a busy machine. Held to 1800, it picks its move sooner.
const DEPTH = 8;

/** Stockfish held to a rating, as a player for `playOut`. */
export function limitedStockfish(path, elo) {
  const child = spawn(path, { stdio: ['pipe', 'pipe', 'ignore'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (...commands) => child.stdin.write(`${commands.join('\n')}\n`);
  send('uci', 'setoption name UCI_LimitStrength value true', `setoption name UCI_Elo value ${elo}`);

  async function play(observation) {
    send(`position ${chess.uci.position(observation)}`, `go depth ${DEPTH}`);
    for (let centipawns = 0; ;) {
      const { value: line, done } = await lines.next();
      if (done || line.startsWith('No such option')) throw new Error(`Stockfish failed: ${line}`);
      const [, unit, score] = /\bscore (cp|mate) (-?\d+)/.exec(line) ?? [];
      if (unit) centipawns = unit === 'cp' ? Number(score) : Math.sign(score) * 100_000;
      const [, move] = /^bestmove (\S+)/.exec(line) ?? [];
      if (move) return chess.uci.move(observation, move, centipawns);
    }
  }
  return { play, close: () => child.stdin.end('quit\n') };
}
