import { DECK } from '../../cards/card.js';
import type { Random } from '../../../core/random.js';
import type { Codes } from './scorer.js';

const ALL_CODES = Uint8Array.from(DECK.keys());

/** The cards that a seat cannot see, to be dealt again and again in its imagination. */
export class Unseen {
  private readonly cards: Uint8Array;
  private left = 0;

  constructor(seen: Codes) {
    this.cards = ALL_CODES.filter((code) => !seen.includes(code));
    this.gather();
  }

  /** Takes back all that was dealt. */
  gather(): void {
    this.left = this.cards.length;
  }

  /** Fills `target` from the place `from` on. */
  deal(target: number[], from: number, random: Random): void {
    for (let index = from; index < target.length; index += 1)
      target[index] = this.takeAt(random.below(this.left));
  }

  /** Deals just these cards, unless one of them is out already. */
  take(codes: Codes): boolean {
    for (const code of codes) if (this.cards.indexOf(code) >= this.left) return false;
    for (const code of codes) this.takeAt(this.cards.indexOf(code));
    return true;
  }

  /** Fills `target` from the place `from` on in every way, and calls `visit` for each. */
  eachDeal(target: number[], from: number, visit: () => void): void {
    const pool = this.cards.slice(0, this.left);
    const fill = (place: number, start: number): void => {
      if (place === target.length) return visit();
      for (let index = start; index < pool.length; index += 1) {
        target[place] = pool[index] ?? 0;
        fill(place + 1, index + 1);
      }
    };
    fill(from, 0);
  }

  private takeAt(index: number): number {
    const code = this.cards[index] ?? 0;
    this.left -= 1;
    this.cards[index] = this.cards[this.left] ?? 0;
    this.cards[this.left] = code;
    return code;
  }
}
