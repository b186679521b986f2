// Deadlines go by the server's clock, and a device's may be minutes off.
import { ref } from 'vue';
import { anonymous } from './session.js';

const TRIES = 3;
const QUICK_TRIP_MS = 300;

const aheadMs = ref(0);

export const serverNow = (): number => Date.now() + aheadMs.value;

/** An answer is taken to be half its trip old, so the quickest counts. With none, the last measure stays. */
export async function measureServerTime(): Promise<void> {
  let quickestMs = Infinity;
  for (let tries = 0; tries < TRIES && quickestMs > QUICK_TRIP_MS; tries += 1) {
    const askedAt = performance.now();
    const time = await anonymous.time().catch(() => null);
    if (time === null) return;
    const tripMs = performance.now() - askedAt;
    if (tripMs >= quickestMs) continue;
    quickestMs = tripMs;
    aheadMs.value = time.getTime() + tripMs / 2 - Date.now();
  }
}
