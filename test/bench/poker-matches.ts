// Heads-up hold'em with 100 big blinds, each deal played from both seats.
import { observationOf } from '../../src/domain/core/view.js';
import { codeOf, strengthOfCodes } from '../../src/domain/games/poker/hands.js';
import { texasHoldem as rules } from '../../src/domain/games/poker/rules.js';
import { accepted } from '../support/domain.js';
import { seededRandom } from '../support/engines.js';
import { likelyHoldings } from './poker-holdings.js';
import { mean } from './support/statistics.js';

export const TABLE = rules.schemas.options.parse({
  smallBlind: 5,
  bigBlind: 10,
  buyIn: 1000,
  hands: 1,
});

const RUNOUTS = 1_000;
/** In a showdown for so many chips each, the bot's cards are drawn again, so many times. */
const REDRAWS = { fromChips: 100, count: 16 };

function equityOf(holdings, other, board, random) {
  const shares = Array.from(
    { length: board.length === 5 ? holdings.length : RUNOUTS },
    (_, deal) => {
      const own = holdings[deal % holdings.length];
      const full = new Set(board);
      while (full.size < 5) {
        const code = random.below(52);
        if (!own.includes(code) && !other.includes(code)) full.add(code);
      }
      const [ours, theirs] = [own, other].map((cards) => strengthOfCodes([...cards, ...full]));
      return (1 + Math.sign(ours - theirs)) / 2;
    },
  );
  return mean(shares);
}

/**
 * A large showdown counts for its average, over the cards that came after the last decision and over the
 * holdings with which the bot plays the same. The opponent saw neither, so that takes out only luck.
 */
function chipsWon({ bot, seat, history }, before, after, random) {
  const { stacks, lastHand } = rules.view(after, null);
  const { shown, totals } = lastHand;
  if (shown.includes(null) || totals[seat] < REDRAWS.fromChips) return stacks[seat] - TABLE.buyIn;
  const [other, { board }] = [shown[1 - seat], rules.view(before, null)];
  const holdings = [
    shown[seat],
    ...likelyHoldings(bot, history, [...other, ...board], REDRAWS.count, random),
  ];
  const codesOf = (cards) => cards.map(codeOf);
  return (
    (2 * equityOf(holdings.map(codesOf), codesOf(other), codesOf(board), random) - 1) * totals[seat]
  );
}

/** The opponent is also given the state and the bot's moves, which only the best response uses. */
function playHand(bot, seat, opponent, random) {
  const history = [];
  let { state } = rules.setup(TABLE, 2, random);
  for (;;) {
    const seen = observationOf(rules, TABLE, state, rules.status(state).toAct[0]);
    const move = seen.seat === seat ? bot(seen) : opponent(seen, state, history);
    if (seen.seat === seat) history.push({ seen, move });
    const after = accepted(rules.apply(state, seen.seat, move, random)).state;
    if ('outcome' in rules.status(after))
      return chipsWon({ bot, seat, history }, state, after, random);
    state = after;
  }
}

/** For each deal, what the bot wins in big blinds for 100 hands. `opponentFor` is called for each hand. */
export const duplicateMatch = (bot, opponentFor, deals, label) =>
  Array.from({ length: deals }, (_, deal) => {
    const chips = [0, 1].map((seat) =>
      playHand(bot, seat, opponentFor(), seededRandom(`${label} ${deal}`)),
    );
    return (100 * mean(chips)) / TABLE.bigBlind;
  });
