// What each play is worth, if every card comes from a full shoe less those on the table.
import { DECK, type Card } from '../cards/card.js';
import {
  ACE,
  BEST_TOTAL,
  countOf,
  dealerDrawsOn,
  NO_CARDS,
  valueOf,
  withValue,
  type Count,
} from './hand.js';
import type { HouseRules, Play } from './schemas.js';

/** `gain` is in bets. After a split, the chances are those of each hand. */
type Prospect = Readonly<{ gain: number; win: number; tie: number }>;

const VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 10, ACE];
const LOST: Prospect = { gain: -1, win: 0, tie: 0 };

const twice = (prospect: Prospect): Prospect => ({ ...prospect, gain: 2 * prospect.gain });
const better = (one: Prospect, other: Prospect): Prospect => (other.gain > one.gain ? other : one);

/** By the card's value. */
export function drawChances(decks: number, seen: readonly Card[]): (value: number) => number {
  const countIn = (cards: readonly Card[], value: number): number =>
    cards.filter((card) => valueOf(card) === value).length;
  const left = VALUES.map((value) =>
    Math.max(0, decks * countIn(DECK, value) - countIn(seen, value)),
  );
  const total = left.reduce((sum, count) => sum + count);
  return (value) =>
    total === 0 ? countIn(DECK, value) / DECK.length : (left[value - 2] as number) / total;
}

export class Prospects {
  /** By total: how likely the dealer is to end on it. Every bust is the one after 21. */
  private readonly endings = new Float64Array(BEST_TOTAL + 2);
  private readonly hits = new Map<number, Prospect>();

  constructor(
    private readonly chanceOf: (value: number) => number,
    up: number,
    private readonly rules: HouseRules,
  ) {
    // The dealer has peeked, so the hole card makes no blackjack.
    const holeCards = VALUES.filter((value) => up + value !== BEST_TOTAL && chanceOf(value) > 0);
    const possible = holeCards.reduce((sum, value) => sum + chanceOf(value), 0);
    for (const value of holeCards)
      this.dealerPlays(withValue(withValue(NO_CARDS, up), value), chanceOf(value) / possible);
  }

  of(play: Play, cards: readonly Card[]): Prospect {
    const count = countOf(cards);
    if (play === 'split') return twice(this.afterSplit(valueOf(cards[0] as Card)));
    if (play === 'surrender') return { ...LOST, gain: -0.5 };
    return this[play](count);
  }

  private dealerPlays(count: Count, chance: number): void {
    if (dealerDrawsOn(count, this.rules.hitSoft17)) {
      for (const value of VALUES)
        this.dealerPlays(withValue(count, value), chance * this.chanceOf(value));
      return;
    }
    const ending = Math.min(count.total, BEST_TOTAL + 1);
    this.endings[ending] = (this.endings[ending] as number) + chance;
  }

  private stand({ total }: Count): Prospect {
    if (total > BEST_TOTAL) return LOST;
    const win = this.endings.reduce(
      (sum, chance, ending) => sum + (ending < total || ending > BEST_TOTAL ? chance : 0),
      0,
    );
    const tie = this.endings[total] as number;
    return { gain: 2 * win + tie - 1, win, tie };
  }

  private hit(count: Count): Prospect {
    const key = 2 * count.total + Number(count.soft);
    const prospect = this.hits.get(key) ?? this.afterCard(count, (next) => this.hitOrStand(next));
    this.hits.set(key, prospect);
    return prospect;
  }

  private hitOrStand(count: Count): Prospect {
    return count.total >= BEST_TOTAL
      ? this.stand(count)
      : better(this.stand(count), this.hit(count));
  }

  private double(count: Count): Prospect {
    return twice(this.afterCard(count, (next) => this.stand(next)));
  }

  /** Splitting again is left out. */
  private afterSplit(value: number): Prospect {
    return this.afterCard(withValue(NO_CARDS, value), (next) =>
      value === ACE ? this.stand(next) : better(this.hitOrStand(next), this.double(next)),
    );
  }

  private afterCard(count: Count, then: (next: Count) => Prospect): Prospect {
    const sum = { gain: 0, win: 0, tie: 0 };
    for (const value of VALUES) {
      const prospect = then(withValue(count, value));
      for (const name of ['gain', 'win', 'tie'] as const)
        sum[name] += this.chanceOf(value) * prospect[name];
    }
    return sum;
  }
}
