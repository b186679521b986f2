/** The mean and the spread of some rewards. */
export class Tally {
  count = 0;
  #sum = 0;
  #sumOfSquares = 0;

  add(reward: number): void {
    this.count += 1;
    this.#sum += reward;
    this.#sumOfSquares += reward ** 2;
  }

  /** 0 of none. */
  get mean(): number {
    return this.#sum / Math.max(this.count, 1);
  }

  get deviation(): number {
    return Math.sqrt(Math.max(this.#sumOfSquares / Math.max(this.count, 1) - this.mean ** 2, 0));
  }
}
