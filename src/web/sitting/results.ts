// How a game ended, as people would say it.
import type { Game } from '../../client/index.js';
import { capitalised } from '../capitalised.js';
import { namesOf } from '../games/board.js';

type Outcome = NonNullable<Game['outcome']>;

/** `verdict` is such as "Bob wins", "It's a draw" or "Game over". `others` are those who did not come first. */
type Telling = Readonly<{ game: Game; verdict: string; others: string; isWin: boolean }>;

const LIST = new Intl.ListFormat('en-GB');

/** Such as "Ann, Bob and Cy". */
export const listed = (names: readonly string[]): string => LIST.format(names);

function wentOut({ game, verdict }: Telling): string {
  if (game.type !== 'scrabble') return verdict;
  const { rackSizes, resigned } = game.state;
  const seat = rackSizes.findIndex((size, other) => size === 0 && !resigned.includes(other));
  return `${namesOf(game)[seat]} played the last tile. ${verdict} on points`;
}

/** In chess, to give up against a side that could never mate is a draw. */
function gaveUp({ game, verdict, others }: Telling, how: string): string {
  if (others) return `${others} ${how}. ${verdict}`;
  return game.type === 'chess' ? `${verdict}: one side ${how}, the other could not mate` : verdict;
}

const byChips = ({ game, verdict, isWin }: Telling): string =>
  isWin && 'wallet' in game ? `${verdict} with the most chips` : verdict;

/** By an outcome's reason. */
const SENTENCES: Readonly<Record<string, (telling: Telling) => string>> = {
  resigned: (telling) => gaveUp(telling, 'resigned'),
  timeout: (telling) => gaveUp(telling, 'ran out of time'),
  checkmate: ({ verdict }) => `${verdict} by checkmate`,
  stalemate: ({ verdict }) => `${verdict} by stalemate`,
  agreement: ({ verdict }) => `${verdict} by agreement`,
  repetition: ({ verdict }) => `${verdict} by repetition`,
  'fifty-moves': ({ verdict }) => `${verdict} by the fifty-move rule`,
  'insufficient-material': ({ verdict }) => `${verdict}: too few pieces are left to mate`,
  recorded: ({ verdict }) => verdict,
  'played-out': ({ verdict }) => verdict,
  'three-in-a-row': ({ verdict }) => `${verdict} with three in a row`,
  'four-in-a-row': ({ verdict }) => `${verdict} with four in a row`,
  'board-full': ({ verdict }) => `${verdict}: the board is full`,
  'target-reached': ({ verdict }) => verdict,
  'went-out': wentOut,
  'scoreless-turns': ({ verdict }) => `Nobody could score any more. ${verdict} on points`,
  'hands-played': (telling) => `That was the last hand. ${byChips(telling)}`,
  'last-seat': ({ verdict, isWin }) =>
    isWin ? `${verdict} as the last one at the table` : verdict,
  'out-of-chips': ({ verdict }) => `Too few chips are left to bet. ${verdict}`,
  'no-person-left': ({ verdict }) => `The table has closed. ${verdict}`,
  quit: (telling) => `The table has closed. ${byChips(telling)}`,
};

/** For a game of any type that was given up, and so has no result. */
const ABANDONED: Readonly<Record<string, string>> = {
  unfinished: 'The game was left unfinished',
  quit: 'The game was ended without a result',
  'called-off': 'The game was called off, so nobody loses',
  declined: 'The invitation was declined',
  expired: 'Nobody came, so the game never started',
  'no-show': 'A player did not turn up, and forfeits',
  forfeit: 'A player left the tournament, and forfeits',
  decided: 'The organiser decided this game',
  cancelled: 'The tournament was stopped during this game',
  moderated: 'An admin ended the game, so nobody loses',
  removed: 'An admin removed the game',
};

const lookUp = <Value>(table: Readonly<Record<string, Value>>, key: string): Value | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

function tellingOf(game: Game, { result, places }: Outcome): Telling {
  const names = namesOf(game);
  const first = listed(names.filter((_name, seat) => places[seat] === 1));
  const others = listed(names.filter((_name, seat) => places[seat] !== 1));
  const verdicts = {
    win: `${first} wins`,
    draw: others ? `${first} draw` : "It's a draw",
    none: 'Game over',
  };
  return { game, verdict: verdicts[result], others, isWin: result === 'win' };
}

export function resultOf(game: Game): string {
  const { outcome, status } = game;
  if (outcome === null) return game.message;
  if (outcome.reason === 'declined' && game.rematchOf) return 'The rematch was declined';
  if (status === 'abandoned' && outcome.reason === 'quit' && game.tournamentId)
    return 'The game was forfeited before it began';
  if (status === 'abandoned') return lookUp(ABANDONED, outcome.reason) ?? 'Game over';
  const telling = tellingOf(game, outcome);
  // An own game's reason is whatever its author wrote.
  const ownWords = capitalised(outcome.reason.replaceAll(/[-_]/g, ' '));
  return lookUp(SENTENCES, outcome.reason)?.(telling) ?? `${ownWords}. ${telling.verdict}`;
}
