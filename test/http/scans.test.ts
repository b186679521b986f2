import { expect, it } from 'vitest';
import { TallyWindow } from '../../src/domain/standings/tally-window.js';
import { Pacer } from '../../src/services/core/pacer.js';
import { Scans } from '../../src/services/core/scans.js';
import { Visitors } from '../../src/services/core/visitors.js';
import { recordsIn } from '../../src/services/standings/counted-boards.js';

const newScans = (now = Date.now) =>
  new Scans({ pacer: new Pacer(new Visitors()), hasRateLimits: true, now });

const from = (address, hasHungUp = () => false) => ({ address, hasHungUp });

async function* stepsOf(count, onStep = () => {}) {
  for (let step = 0; step < count; step += 1) yield onStep();
  return 'done';
}

const endOf = (scan) => scan.catch((error) => error.facts.code);

it('lets a turn of the event loop pass between two steps', async () => {
  const order = [];
  const onStep = () => {
    order.push('step');
    setImmediate(() => order.push('other'));
  };
  await newScans().run(from('a'), stepsOf(3, onStep));
  expect(order.join(' ')).toBe('step other step other step other');
});

it('stops for a caller who has hung up, after a minute, and with the server', async () => {
  let steps = 0;
  const endless = () => stepsOf(Infinity, () => void (steps += 1));
  await endOf(
    newScans().run(
      from('a', () => steps === 3),
      endless(),
    ),
  );
  expect(steps).toBe(3);

  const slow = newScans(() => steps * 1000);
  expect(await endOf(slow.run(from('a'), endless()))).toBe('limit-reached');
  expect(steps).toBe(3 + 61);

  const scans = newScans();
  const ended = endOf(scans.run(from('a'), endless()));
  scans.close();
  expect(await ended).toBe('unavailable');
});

it('takes 2 long scans from an address and 16 in all, and any short one', async () => {
  const scans = newScans();
  let isOver = false;
  const endless = (address) =>
    endOf(
      scans.run(
        from(address, () => isOver),
        stepsOf(Infinity),
      ),
    );
  const attempt = (address, steps) => endOf(scans.run(from(address), stepsOf(steps)));

  const running = [endless('a'), endless('a')];
  expect(await attempt('a', 30)).toBe('unavailable');
  expect(await attempt('b', 30)).toBe('done');
  running.push(...Array.from({ length: 14 }, (_, index) => endless(`c${index}`)));
  // Long enough for the others to have taken their places.
  for (let round = 0; round < 5; round += 1) expect(await attempt('b', 9)).toBe('done');
  expect(await attempt('b', 30)).toBe('unavailable');

  isOver = true;
  await Promise.all(running);
  expect(await attempt('a', 30)).toBe('done');
});

it('holds fewer than twice the tallies that it is asked for', () => {
  const window = new TallyWindow('b', 2);
  for (const id of 'zyxcdwcabvd') {
    window.add(id, { played: 1, won: 1, drawn: 0, lost: 0 });
    expect(window.all().length).toBeLessThan(4);
  }
  const twice = { played: 2, won: 2, drawn: 0, lost: 0 };
  expect(window.lowest()).toEqual([
    ['c', twice],
    ['d', twice],
  ]);
});

it('counts more players than it may hold, each once, in further passes', async () => {
  const ids = ['g', 'c', 'a', 'f', 'b', 'e', 'd'];
  // Everybody beats each of those whose id is higher.
  async function* games() {
    for (const winner of ids)
      yield ids
        .filter((loser) => loser > winner)
        .map((loser) => ({
          outcome: { result: 'win', places: [1, 2] },
          players: [{ playerId: winner }, { playerId: loser }],
        }));
  }
  const found = [];
  for await (const records of recordsIn(games, {}, 2))
    found.push(...records.map(({ playerId, tally }) => `${playerId} ${tally.won}/${tally.played}`));
  expect(found.sort().join()).toBe('a 6/6,b 5/6,c 4/6,d 3/6,e 2/6,f 1/6,g 0/6');
});
