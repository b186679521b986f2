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

it("shares a caller's turns between that caller's lanes", async () => {
  const queue = new FairQueue(1);
  const order = [];
  await Promise.all(
    ['ax0', 'ax1', 'ax2', 'ay1', 'az1', 'bx1', 'bx2'].map((name) =>
      queue.run(name[0], async () => order.push(name), { lane: name[1] }),
    ),
  );
  expect(order).toEqual(['ax0', 'ax1', 'bx1', 'ay1', 'bx2', 'az1', 'ax2']);
});

it('lets go at once of a task that is called off while it waits', async () => {
  const queue = new FairQueue(1);
  const calledOff = new AbortController();
  const tasks = [
    queue.run('a', async () => 'first'),
    queue.run('b', async () => 'second', calledOff),
    queue.run('c', async () => 'third'),
  ];
  calledOff.abort('called off');
  expect(queue.waiting).toBe(1);
  expect(await Promise.allSettled(tasks)).toMatchObject([
    { value: 'first' },
    { reason: 'called off' },
    { value: 'third' },
  ]);
});
