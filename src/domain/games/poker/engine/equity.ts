// The chances of a holding at a showdown, from what its owner can see.
import type { Card } from '../../cards/card.js';
import type { Random } from '../../../core/random.js';
import { codeOf } from '../hands.js';
import { scorerFor, type Codes, type Scorer } from './scorer.js';
import { Unseen } from './unseen.js';

export type Chances = Readonly<{
  /** To beat every opponent. */
  win: number;
  /** To share the best hand. */
  tie: number;
  /** The part of the pot that comes back, on average. */
  share: number;
}>;

export type Odds = Chances & Readonly<{ isExact: boolean }>;

/** Holdings that an opponent may have, each as often as it is likely. Null is any cards at all. */
export type Range = readonly Codes[] | null;

const BOARD_SIZE = 5;
/** Takes in the turn in hold'em (45,540 deals) and the river in Omaha (123,410). */
const MOST_EXACT_DEALS = 125_000;
/** One point is then four standard errors, which one estimate in 15,000 exceeds. */
const STANDARD_ERROR = 0.0025;
const BATCH = 4_000;
const TRIES_IN_RANGE = 3;

class Tally {
  deals = 0;
  private wins = 0;
  private ties = 0;
  private pots = 0;

  /** `winners` counts those who share the pot with us, and us. It is 0 for a loss. */
  add(winners: number): void {
    this.deals += 1;
    if (winners === 0) return;
    if (winners === 1) this.wins += 1;
    else this.ties += 1;
    this.pots += 1 / winners;
  }

  chances(): Chances {
    const { deals } = this;
    return { win: this.wins / deals, tie: this.ties / deals, share: this.pots / deals };
  }
}

const padded = (codes: Codes, size: number): number[] =>
  Array.from({ length: size }, (_, index) => codes[index] ?? 0);

const choose = (from: number, count: number): number =>
  count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;

/** Random deals, played to the end. A class, as V8 would compile a closure again for a new hand. */
class Showdowns {
  readonly tally = new Tally();
  private readonly scorer: Scorer;
  private readonly unseen: Unseen;
  private readonly fullBoard: number[];
  private readonly anyCards: number[];

  constructor(
    private readonly hole: Codes,
    private readonly board: Codes,
    private readonly ranges: readonly Range[],
    private readonly random: Random,
  ) {
    this.scorer = scorerFor(hole.length);
    this.unseen = new Unseen([...hole, ...board]);
    this.fullBoard = padded(board, BOARD_SIZE);
    this.anyCards = padded([], hole.length);
  }

  play(deals: number): void {
    for (let deal = 0; deal < deals; deal += 1) this.tally.add(this.winnersWithUs());
  }

  private winnersWithUs(): number {
    const { scorer, unseen, fullBoard } = this;
    unseen.gather();
    unseen.deal(fullBoard, this.board.length, this.random);
    scorer.setBoard(fullBoard);
    const ours = scorer.strength(this.hole);
    let winners = 1;
    for (const range of this.ranges) {
      const theirs = scorer.strength(this.holdingFrom(range));
      if (theirs > ours) return 0;
      winners += Number(theirs === ours);
    }
    return winners;
  }

  private holdingFrom(range: Range): Codes {
    for (let tries = 0; range !== null && tries < TRIES_IN_RANGE; tries += 1) {
      const holding = range[this.random.below(range.length)];
      if (holding !== undefined && this.unseen.take(holding)) return holding;
    }
    this.unseen.deal(this.anyCards, 0, this.random);
    return this.anyCards;
  }
}

/** A rough figure for a bot, against one opponent for each range. */
export function estimate(
  hole: Codes,
  board: Codes,
  ranges: readonly Range[],
  deals: number,
  random: Random,
): Chances {
  const showdowns = new Showdowns(hole, board, ranges, random);
  showdowns.play(deals);
  return showdowns.tally.chances();
}

function exactHeadsUp(hole: Codes, board: Codes): Chances {
  const tally = new Tally();
  const scorer = scorerFor(hole.length);
  const fullBoard = padded(board, BOARD_SIZE);
  const other = padded([], hole.length);
  new Unseen([...hole, ...board]).eachDeal(fullBoard, board.length, () => {
    scorer.setBoard(fullBoard);
    const ours = scorer.strength(hole);
    new Unseen([...hole, ...fullBoard]).eachDeal(other, 0, () => {
      const theirs = scorer.strength(other);
      tally.add(theirs > ours ? 0 : 1 + Number(theirs === ours));
    });
  });
  return tally.chances();
}

function sampled(hole: Codes, board: Codes, opponents: number, random: Random): Chances {
  const ranges = Array.from({ length: opponents }, () => null);
  const showdowns = new Showdowns(hole, board, ranges, random);
  const { tally } = showdowns;
  for (;;) {
    showdowns.play(BATCH);
    const chances = tally.chances();
    const variance = Math.max(chances.win * (1 - chances.win), chances.tie * (1 - chances.tie));
    if (variance / tally.deals <= STANDARD_ERROR ** 2) return chances;
  }
}

/** Against opponents who may hold any cards: exact where that is quick, else within one point. */
export function oddsOf(
  holeCards: readonly Card[],
  boardCards: readonly Card[],
  opponents: number,
  random: Random,
): Odds {
  const [hole, board] = [holeCards.map(codeOf), boardCards.map(codeOf)];
  const afterBoard = 52 - hole.length - BOARD_SIZE;
  const toCome = BOARD_SIZE - board.length;
  const deals = choose(afterBoard + toCome, toCome) * choose(afterBoard, hole.length);
  return opponents === 1 && deals <= MOST_EXACT_DEALS
    ? { ...exactHeadsUp(hole, board), isExact: true }
    : { ...sampled(hole, board, opponents, random), isExact: false };
}
