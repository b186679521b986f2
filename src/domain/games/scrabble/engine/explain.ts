// A hint's reason, in words for a beginner.
import { wordFactor, type Board } from '../board.js';
import { BINGO_BONUS, BLANK, RACK_SIZE } from '../tiles.js';
import { crossWordsOf, newTilesOf, topScorer, type Seen } from './choices.js';
import type { Candidate } from './generator.js';
import type { Plan } from './strategy.js';

export const WHY_NO_ADVICE =
  'The word list of this game cannot be read, so no word can be suggested.';

const list = new Intl.ListFormat('en-GB');

export const points = (score: number): string => `${score} ${score === 1 ? 'point' : 'points'}`;

const tilesInWords = (tiles: string): string =>
  list.format(tiles.split('').map((tile) => (tile === BLANK ? 'a blank' : tile)));

function meritsOf(board: Board, play: Candidate): string[] {
  const tiles = newTilesOf(board, play);
  const factor = Math.max(...tiles.map(({ square }) => wordFactor(square)));
  const crossWords = crossWordsOf(board, play);
  const blanks = play.blanks.map((index) => play.word.charAt(index));
  return [
    tiles.length === RACK_SIZE && `uses all seven tiles for a bonus of ${BINGO_BONUS}`,
    factor > 1 && `covers a ${factor === 2 ? 'double' : 'triple'} word square`,
    crossWords.length > 0 && `also makes ${list.format(crossWords)}`,
    blanks.length > 0 &&
      `plays ${blanks.length === 1 ? 'a blank' : 'blanks'} as ${list.format(blanks)}`,
  ].filter((merit) => merit !== false);
}

function explainPlay({ view }: Seen, play: Candidate, plays: readonly Candidate[]): string {
  const merits = meritsOf(view.board, play);
  const how = merits.length === 0 ? '' : `: it ${list.format(merits)}`;
  const what = `${play.word} scores ${points(play.score)}${how}.`;
  if (play.leave === '' && view.bagCount === 0)
    return `${what} It uses your last tiles, which ends the game.`;
  const top = topScorer(view.board, plays);
  if (top === null || top.score <= play.score)
    return `${what} That is the top score for your tiles.`;
  const gain =
    play.leave === ''
      ? 'brings you a whole new rack'
      : `keeps ${tilesInWords(play.leave)}, which should do better next turn`;
  return `${what} The top score is ${top.score}, with ${top.word}, but this play ${gain}.`;
}

export function explain(seen: Seen, plan: Plan, plays: readonly Candidate[]): string {
  if (plan.type === 'play') return explainPlay(seen, plan.play, plays);
  if (plan.type === 'pass')
    return 'No word fits with your tiles, and the bag has too few for an exchange.';
  const top = topScorer(seen.view.board, plays);
  const why =
    top === null
      ? 'No word fits with your tiles.'
      : `These tiles go badly together, and score ${points(top.score)} at most.`;
  const what =
    plan.leave === ''
      ? 'them all'
      : `${tilesInWords(plan.tiles)} and keep ${tilesInWords(plan.leave)}`;
  return `${why} Exchange ${what}, for a better rack next turn.`;
}
