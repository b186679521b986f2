import { dataOf, type Answer } from './answers.js';
import { pause } from './back-off.js';
import type { Reconnection } from './reconnection.js';

// A server that is stopping answers polls at once, with no news.
const MIN_INTERVAL_MS = 250;

/** Asks until an answer has news. Null if the caller stops it first. */
export async function longPoll<Data>(
  ask: () => Promise<Answer<Data>>,
  hasNews: (data: Data) => boolean,
  reconnection: Reconnection,
): Promise<Data | null> {
  while (!reconnection.isStopped) {
    const askedAt = performance.now();
    let data: Data;
    try {
      data = await dataOf(ask());
    } catch (error) {
      await reconnection.recoverFrom(error);
      continue;
    }
    reconnection.connected();
    reconnection.progressed();
    if (hasNews(data)) return data;
    await pause(Math.max(0, askedAt + MIN_INTERVAL_MS - performance.now()), reconnection.signal);
  }
  return null;
}
