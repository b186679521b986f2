import { UciEngines } from '../../src/bots/uci.js';
import { chess } from '../../src/domain/games/chess/rules.js';

const { uci } = chess;
const NEVER = new AbortController().signal;

/** Stockfish as a server runs it. `player` is `expert` and adds its score, which like `scoreOf` is in centipawns for the mover. */
export function stockfishAt(path) {
  const engines = new UciEngines(path, 0);
  return {
    player: (ms, elo) => async (observation) => {
      const line = await engines.search(uci.position(observation), ms, NEVER, { elo });
      return { ...uci.move(observation, line.bestMove, line.centipawns), score: line.centipawns };
    },
    scoreOf: async (fen, nodes) =>
      (await engines.search(`fen ${fen}`, { nodes }, NEVER)).centipawns,
    close: () => engines.close(),
  };
}
