// What a turn comes to once the unseen tiles are dealt.
import { shuffled, type Random } from '../../../core/random.js';
import { LANE_COUNT, type Lanes } from '../engine/lanes.js';
import { PlayFinder, topPlaysByLeave } from '../engine/play-finder.js';
import { RACK_SIZE, sorted } from '../tiles.js';
import { greedySpread } from './endgame.js';
import { learntWorth, USUAL_TURN } from './worth.js';

/** A play or an exchange, with the board after it. */
export type Turn = Readonly<{ score: number; leave: string; lanes: Lanes; isExchange: boolean }>;

type Situation = Readonly<{
  lanes: Lanes;
  /** The others' racks and the bag. */
  unseen: string;
  bagCount: number;
  /** Over the best of the others. */
  lead: number;
}>;

type Deal = (turn: Turn) => number;

/** An opening that the reply does not take is there for oneself, so only a part of it is a cost. */
const REPLY_WEIGHT = 0.65;
/** In points: how much a game still swings, by the root of its unseen tiles, and after a playout. */
const SWING = { perRootOfTile: 12, afterPlayout: 25 };
/** So that points still count in a game that is as good as decided. */
const SPREAD_WEIGHT = 0.15;

/** It follows the chance to win, so the leader plays safe and the other takes risks. */
const appealOf = (lead: number, swing: number): number =>
  swing * Math.tanh(lead / swing) + SPREAD_WEIGHT * lead;

const mixed = (tiles: string, random: Random): string => shuffled(tiles.split(''), random).join('');

/** Deals the next player a rack, and sets each turn against its best reply. */
export function replyDeal({ lanes, unseen, lead }: Situation, random: Random): Deal {
  let best = 0;
  const finder = new PlayFinder(
    mixed(unseen, random).slice(0, RACK_SIZE),
    lanes,
    (score, leave) => {
      best = Math.max(best, score + (worths[leave] as number));
    },
  );
  const worths = Float64Array.from(finder.leaves, learntWorth);
  const exchange = Math.max(...worths);

  function bestIn(searched: Lanes, lane: number): number {
    best = exchange;
    finder.search(searched, lane);
    return best;
  }

  // A play changes few lanes, and the others have the same replies after every candidate.
  const unchanged: number[] = [];
  const swing = SWING.perRootOfTile * Math.sqrt(unseen.length);
  return (turn) => {
    const changed = turn.isExchange ? 0 : turn.lanes.changed;
    let reply = exchange;
    for (let lane = 0; lane < LANE_COUNT; lane += 1) {
      const isChanged = ((changed >> lane) & 1) === 1;
      const inLane = isChanged
        ? bestIn(turn.lanes, lane)
        : (unchanged[lane] ??= bestIn(lanes, lane));
      reply = Math.max(reply, inLane);
    }
    const gain = turn.score + learntWorth(turn.leave) - REPLY_WEIGHT * (reply - USUAL_TURN);
    // Being the next to move is worth half a turn.
    return appealOf(lead + gain - USUAL_TURN / 2, swing);
  };
}

/** What the mover gains on the other by the end, with `bag` drawn from its front. */
function playedOut(lanes: Lanes, kept: string, theirKept: string, bag: string): number {
  const drawn = RACK_SIZE - theirKept.length;
  const [theirs, rest] = [sorted(theirKept + bag.slice(0, drawn)), bag.slice(drawn)];
  const stuck = { lanes, own: kept, theirs, scorelessTurns: 0, followsPass: false };
  if (rest === '') return greedySpread(stuck);
  // Kept tiles matter less when little is left to draw.
  const weight = Math.min(1, rest.length / RACK_SIZE);
  const [best] = topPlaysByLeave(lanes, kept)
    .map((play) => ({ play, merit: play.score + weight * learntWorth(play.leave) }))
    .sort((one, other) => other.merit - one.merit);
  if (best === undefined) return greedySpread(stuck);
  return best.play.score - playedOut(lanes.after(best.play), theirs, best.play.leave, rest);
}

/** For two players near the end: deals all unseen tiles, and plays each turn out. */
export function playoutDeal({ unseen, bagCount, lead }: Situation, random: Random): Deal {
  const tiles = mixed(unseen, random);
  const [bag, theirs] = [tiles.slice(0, bagCount), sorted(tiles.slice(bagCount))];
  return ({ lanes, score, leave }) =>
    appealOf(lead + score - playedOut(lanes, theirs, leave, bag), SWING.afterPlayout);
}
