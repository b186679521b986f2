/**
 * One watcher's hold on something that changes. It keeps only the latest news, so a watcher who is
 * slow costs no memory: what they missed is in the store.
 */
export class Watch<News> {
  #latest: News | null = null;
  #wake: (() => void) | null = null;
  #isClosed = false;
  readonly #cleanUps: (() => void)[] = [];

  get isClosed(): boolean {
    return this.#isClosed;
  }

  onClose(cleanUp: () => void): void {
    if (this.#isClosed) cleanUp();
    else this.#cleanUps.push(cleanUp);
  }

  tell(news: News): void {
    this.#latest = news;
    this.#wake?.();
  }

  /** The latest news since the last call, as soon as there is any. Null once closed. */
  async next(): Promise<News | null> {
    if (this.#latest === null && !this.#isClosed)
      await new Promise<void>((resolve) => (this.#wake = resolve));
    const news = this.#latest;
    this.#latest = this.#wake = null;
    return this.#isClosed ? null : news;
  }

  /** For a long poll: closes when its time is up, or its caller has gone. */
  closeAfter(seconds: number, signal: AbortSignal): void {
    const timer = setTimeout(() => this.close(), seconds * 1000);
    this.onClose(() => clearTimeout(timer));
    signal.addEventListener('abort', () => this.close());
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    for (const cleanUp of this.#cleanUps) cleanUp();
    this.#wake?.();
  }
}

/** The open watches of each game, or of each account. */
export class WatchesByKey<News> {
  readonly #watches = new Map<string, Set<Watch<News>>>();

  keys(): string[] {
    return [...this.#watches.keys()];
  }

  countOf(key: string): number {
    return this.#watches.get(key)?.size ?? 0;
  }

  add(key: string, watch: Watch<News>): Watch<News> {
    const watches = this.#watches.get(key) ?? new Set();
    this.#watches.set(key, watches.add(watch));
    watch.onClose(() => {
      watches.delete(watch);
      if (watches.size === 0) this.#watches.delete(key);
    });
    return watch;
  }

  forEach(key: string, act: (watch: Watch<News>) => void): void {
    this.#watches.get(key)?.forEach(act);
  }
}
