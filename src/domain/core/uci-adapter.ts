// For a game that an engine outside Parlour can play and judge, by the Universal Chess Interface.
import type { Judgement, Observation } from './engine.js';
import type { Tagged } from './vocabulary.js';

/** An engine's move, and how it scores the position for the mover. */
export type UciLine = Readonly<{
  bestMove: string;
  /** The play that is expected to follow. */
  sequel: readonly string[];
  /** Beyond any other where there is a mate. */
  centipawns: number;
  /** In moves, and below 0 for the side that is mated. */
  mateIn: number | null;
}>;

/** Searches the observed position: all its moves, or only one. */
export type UciSearch = (onlyMove?: string) => Promise<UciLine>;

export interface UciAdapter<Options = unknown, View = unknown, Move extends Tagged = Tagged> {
  /** What follows the word `position`. */
  position(observation: Observation<Options, View, Move>): string;
  /** What the level `expert` does, given the engine's best move and its score. */
  move(observation: Observation<Options, View, Move>, bestMove: string, centipawns: number): Move;
  judge(
    observation: Observation<Options, View, Move>,
    played: Move,
    search: UciSearch,
  ): Promise<Judgement<Move> | null>;
}
