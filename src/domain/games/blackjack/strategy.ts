// Basic strategy: the best play for a total or a pair, knowing only the dealer's up card.
// The rules for a large shoe come first in each case, and then what fewer decks change.
import { ACE, type Count } from './hand.js';
import type { HouseRules, Play } from './schemas.js';

/** `up` is the value of the dealer's card, and `pair` that of each of two equal cards. */
export type Spot = Count & Readonly<{ up: number; pair: number | null }>;

const within = (value: number, low: number, high: number): boolean => value >= low && value <= high;

const isSevensAgainstTen = ({ pair, up }: Spot, { decks }: HouseRules): boolean =>
  decks === 1 && pair === 7 && up === 10;

function shouldSurrender(spot: Spot, rules: HouseRules, canSplit: boolean): boolean {
  const { total, soft, up, pair } = spot;
  const { decks, hitSoft17 } = rules;
  if (soft) return false;
  if (pair === 8 && canSplit) return up === ACE && hitSoft17 && decks > 2;
  if (up === ACE && hitSoft17) return within(total, 15, 17) || (pair === 7 && decks === 1);
  if (total === 16) return up >= (decks > 3 ? 9 : 10);
  if (total === 15) return up === 10 && decks > 1;
  return isSevensAgainstTen(spot, rules);
}

function shouldSplit({ pair, up }: Spot, { decks, hitSoft17 }: HouseRules): boolean {
  switch (pair) {
    case 2:
      return up <= 7;
    case 3:
      return up <= (decks === 1 ? 8 : 7);
    case 4:
      return within(up, decks === 1 ? 4 : 5, 6);
    case 6:
      return up <= (decks <= 2 ? 7 : 6);
    case 7:
      return up <= (decks <= 2 ? 8 : 7);
    case 9:
      return up === ACE ? decks === 1 && hitSoft17 : up !== 7 && up !== 10;
    default:
      return pair === 8 || pair === ACE;
  }
}

function shouldDoubleSoft({ total, up }: Spot, { decks, hitSoft17 }: HouseRules): boolean {
  if (up > 6) return false;
  switch (total) {
    case 12:
    case 13:
      return up >= (decks === 1 ? 4 : 5);
    case 14:
      return up >= (decks === 1 || (decks === 2 && hitSoft17) ? 4 : 5);
    case 15:
    case 16:
      return up >= 4;
    case 17:
      return up >= 3 || decks === 1;
    case 18:
      return up >= 3 || (hitSoft17 && decks > 1);
    default:
      return total === 19 && up === 6 && (hitSoft17 || decks === 1);
  }
}

function shouldDoubleHard({ total, up }: Spot, { decks, hitSoft17 }: HouseRules): boolean {
  if (total === 11) return up !== ACE || hitSoft17 || decks <= 2;
  if (total === 10) return up <= 9;
  if (total === 9) return within(up, decks <= 2 ? 2 : 3, 6);
  return total === 8 && decks === 1 && within(up, 5, 6);
}

function shouldStand(spot: Spot, rules: HouseRules): boolean {
  const { total, soft, up } = spot;
  if (soft && total === 18) return up <= 8 || (up === ACE && rules.decks === 1 && !rules.hitSoft17);
  if (soft) return total > 18;
  if (total === 12) return within(up, 4, 6);
  return total >= 17 || (total >= 13 && up <= 6) || isSevensAgainstTen(spot, rules);
}

/** `can` says whether a play is open to the hand. Hitting and standing always are. */
export function basicStrategy(spot: Spot, rules: HouseRules, can: (play: Play) => boolean): Play {
  if (can('surrender') && shouldSurrender(spot, rules, can('split'))) return 'surrender';
  if (can('split') && shouldSplit(spot, rules)) return 'split';
  if (can('double') && (spot.soft ? shouldDoubleSoft : shouldDoubleHard)(spot, rules))
    return 'double';
  return shouldStand(spot, rules) ? 'stand' : 'hit';
}
