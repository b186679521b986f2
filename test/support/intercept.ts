import { expect } from 'vitest';

/** `page.route`, and then a wait until it holds: Chromium lets a request that follows at once slip past. */
export async function intercept(page, address, handler, options) {
  await page.route(address, handler, options);
  await page.route('**/health', (route) => route.fulfill({ status: 204 }), { times: 1 });
  const probe = () => page.evaluate(async () => (await fetch('/health')).status);
  await expect.poll(probe).toBe(204);
}
