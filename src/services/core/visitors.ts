const LATELY_MS = 10_000;

/** Who has sent requests lately, so that one address's bulk work knows when to give way. */
export class Visitors {
  #latest: string | undefined;
  #latestAt = -Infinity;
  /** When the last request came that was not from the latest address. */
  #otherAt = -Infinity;

  notice(address: string): void {
    if (address !== this.#latest) this.#otherAt = this.#latestAt;
    this.#latest = address;
    this.#latestAt = performance.now();
  }

  hasOthersThan(address: string): boolean {
    const seenAt = address === this.#latest ? this.#otherAt : this.#latestAt;
    return performance.now() - seenAt < LATELY_MS;
  }
}
