import { expect, it } from 'vitest';
import { FairQueue } from '../../src/bots/fair-queue.js';

it('lets the lanes take turns, each in its own order, also past a failure', async () => {
  const queue = new FairQueue(1);
  const order = [];
  const tasks = ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1'].map((name) =>
    queue.run(name[0], async () => {
      order.push(name);
      if (name === 'b1') throw new Error('It failed.');
    }),
  );
  expect(queue.waiting).toBe(6);
  await Promise.allSettled(tasks);
  expect(order).toEqual(['a1', 'a2', 'b1', 'c1', 'a3', 'b2', 'a4']);
});

it('runs no more at once than it has slots', async () => {
  const queue = new FairQueue(3);
  let running = 0;
  const task = async () => {
    const count = (running += 1);
    await new Promise((resolve) => setImmediate(resolve));
    running -= 1;
    return count;
  };
  const counts = await Promise.all(
    Array.from({ length: 20 }, (_, lane) => queue.run(lane % 4, task)),
  );
  expect(Math.max(...counts)).toBe(3);
});
