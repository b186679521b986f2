import { LRUCache } from 'lru-cache';
import type { RateWindows } from './cluster.js';

const TRACKED_KEYS = 20_000;

export function windowsInMemory(): RateWindows {
  const windows = new LRUCache<string, { count: number; endsAt: number }>({
    // With `max`, room for all of them would be taken at the start.
    maxSize: TRACKED_KEYS,
    sizeCalculation: () => 1,
  });
  return {
    add(key, amount, now, windowMs) {
      const known = windows.get(key);
      const isOpen = known && now < known.endsAt && known.endsAt <= now + 2 * windowMs;
      const window = isOpen ? known : { count: 0, endsAt: now + windowMs };
      window.count += amount;
      windows.set(key, window);
      return Promise.resolve({ ...window });
    },
    takeBack(key, { endsAt }) {
      const window = windows.get(key);
      if (window?.endsAt === endsAt) window.count -= 1;
      return Promise.resolve();
    },
    // The cache drops the oldest by itself.
    deleteEnded: () => Promise.resolve(),
  };
}
