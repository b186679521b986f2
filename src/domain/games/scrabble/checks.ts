// Whether a move is allowed. Playing and previewing both ask here.
import { isRefusal, refuse, type IllegalMove, type Seat } from '../../core/rules.js';
import { hasWord } from '../words/graph.js';
import type { WordGraph } from '../words/word-graph.js';
import { place, rackRefusal, type Placement } from './placement.js';
import type { Exchange, Move, Play, ScoredWord } from './schemas.js';
import { rackOf, type State } from './state.js';
import { MIN_BAG_TO_EXCHANGE } from './tiles.js';

const DICTIONARY_MISSING = refuse(
  'dictionary-missing',
  "This game's word list is no longer on the server, so no word can be checked. Ask the operator to put it back. You can still pass or exchange.",
);

function wordsRefusal(formed: readonly ScoredWord[], words?: WordGraph): IllegalMove | null {
  if (words === undefined) return DICTIONARY_MISSING;
  const unknown = [...new Set(formed.map(({ word }) => word))].filter(
    (word) => !hasWord(words, word),
  );
  if (unknown.length === 0) return null;
  const verb = unknown.length === 1 ? 'is' : 'are';
  return refuse('word-not-found', `${unknown.join(', ')} ${verb} not in this game's dictionary.`);
}

function checkPlay(
  state: State,
  seat: Seat,
  play: Play,
  words?: WordGraph,
): Placement | IllegalMove {
  const placement = place(state.board, rackOf(state, seat), play);
  if (isRefusal(placement) || !state.checksWords) return placement;
  return wordsRefusal(placement.words, words) ?? placement;
}

export const mayExchange = (state: State): boolean => state.bag.length >= MIN_BAG_TO_EXCHANGE;

const exchangeRefusal = (state: State, seat: Seat, { tiles }: Exchange): IllegalMove | null =>
  mayExchange(state)
    ? rackRefusal(rackOf(state, seat), tiles)
    : refuse(
        'bag-too-small',
        `An exchange needs ${MIN_BAG_TO_EXCHANGE} tiles in the bag, and it has ${state.bag.length}. Play or pass.`,
      );

type Preview = Readonly<{ words: readonly ScoredWord[]; score: number }>;

const NO_SCORE: Preview = { words: [], score: 0 };

export function preview(
  state: State,
  seat: Seat,
  move: Move,
  words?: WordGraph,
): Preview | IllegalMove {
  if (move.type === 'pass') return NO_SCORE;
  if (move.type === 'exchange') return exchangeRefusal(state, seat, move) ?? NO_SCORE;
  const placement = checkPlay(state, seat, move, words);
  return isRefusal(placement) ? placement : { words: placement.words, score: placement.score };
}

export function refusal(
  state: State,
  move: Move,
  seat: Seat,
  words?: WordGraph,
): IllegalMove | null {
  const previewed = preview(state, seat, move, words);
  return isRefusal(previewed) ? previewed : null;
}
