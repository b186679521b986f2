// The level `expert`: it simulates its best candidates, and searches the endgame.
import type { Budget } from '../../../core/engine.js';
import type { Random } from '../../../core/random.js';
import { tilesOn } from '../board.js';
import { formsSlur, rackOf, type Seen } from '../engine/choices.js';
import { candidateOf, type Candidate } from '../engine/generator.js';
import { Lanes } from '../engine/lanes.js';
import { allPlays, type Play } from '../engine/play-finder.js';
import { bestExchange, hard, mayRiskExchange, moveFor, type Plan } from '../engine/strategy.js';
import type { Move } from '../schemas.js';
import { ALL_TILES, without } from '../tiles.js';
import { solveEndgame } from './endgame.js';
import { race } from './race.js';
import { playoutDeal, replyDeal, type Turn } from './simulation.js';
import { learntWorth } from './worth.js';

/** How many candidates are simulated, and by how many points they may trail before that. */
const SHORTLISTS = { reply: { most: 12, within: 12 }, playout: { most: 14, within: 24 } } as const;
/** From here on, two players' games are played out to the end. */
const PLAYOUT_BAG = 8;

type Option = Turn & Readonly<{ plan: Plan; merit: number }>;
type Shortlist = (typeof SHORTLISTS)[keyof typeof SHORTLISTS];

/** The best plays by score and leave. Of those that differ only in where a blank lies, one is enough. */
function shortlistOf(seen: Seen, lanes: Lanes, plays: readonly Play[], limit: Shortlist): Option[] {
  const leaves = new Set(plays.map(({ leave }) => leave));
  const worths = new Map([...leaves].map((leave) => [leave, learntWorth(leave)]));
  const meritOf = ({ score, leave }: Play): number => score + (worths.get(leave) as number);
  const options = new Map<string, Option>();
  for (const play of plays.toSorted((one, other) => meritOf(other) - meritOf(one))) {
    if (options.size === limit.most) break;
    const candidate = candidateOf(lanes, play);
    const key = `${play.start} ${candidate.word} ${play.leave}`;
    if (options.has(key) || formsSlur(seen.view.board, candidate)) continue;
    options.set(key, {
      score: play.score,
      leave: play.leave,
      lanes: lanes.after(play),
      isExchange: false,
      plan: { type: 'play', play: candidate },
      merit: meritOf(play),
    });
  }
  return [...options.values()];
}

function exchangeOption(seen: Seen, lanes: Lanes): Option {
  const exchange = bestExchange(rackOf(seen), learntWorth);
  const { leave } = exchange;
  const plan = { type: 'exchange', ...exchange } as const;
  return { score: 0, leave, lanes, isExchange: true, plan, merit: learntWorth(leave) };
}

function planFor(seen: Seen, arcs: Uint32Array, random: Random, budget: Budget): Plan {
  const { board, bagCount, scores, rackSizes, resigned, scorelessTurns } = seen.view;
  const [lanes, own] = [Lanes.of(board, arcs), rackOf(seen)];
  const plays = allPlays(lanes, own);
  const written = (play: Play): Candidate => candidateOf(lanes, play);
  const unseen = without(ALL_TILES, tilesOn(board) + own);
  const others = [...scores.keys()].filter(
    (seat) => seat !== seen.seat && !resigned.includes(seat),
  );
  const isDuel =
    others.length === 1 && unseen.length === bagCount + (rackSizes[others[0] ?? 0] ?? 0);

  if (bagCount === 0) {
    if (!isDuel) return hard(seen, plays.map(written));
    const game = { lanes, own, theirs: unseen, scorelessTurns, followsPass: false };
    const decent = plays.filter((play) => !formsSlur(board, written(play)));
    const { choice } = solveEndgame(game, decent, budget);
    return choice === null ? { type: 'pass' } : { type: 'play', play: written(choice) };
  }

  const playsOut = isDuel && bagCount <= PLAYOUT_BAG;
  const limit = playsOut ? SHORTLISTS.playout : SHORTLISTS.reply;
  const options = shortlistOf(seen, lanes, plays, limit);
  if (!playsOut && mayRiskExchange(seen)) options.push(exchangeOption(seen, lanes));
  const top = Math.max(...options.map(({ merit }) => merit));
  const close = options
    .filter(({ merit }) => merit >= top - limit.within)
    .sort((one, other) => other.merit - one.merit);

  const lead = (scores[seen.seat] ?? 0) - Math.max(...others.map((seat) => scores[seat] ?? 0));
  const deal = playsOut ? playoutDeal : replyDeal;
  const winner = race(close, () => deal({ lanes, unseen, bagCount, lead }, random), budget);
  return winner?.plan ?? hard(seen, []);
}

export const expertMove = (seen: Seen, random: Random, budget: Budget): Move =>
  moveFor(
    seen.resource === undefined
      ? { type: 'pass' }
      : planFor(seen, seen.resource.arcs, random, budget),
  );
