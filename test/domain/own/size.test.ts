import { expect, it } from 'vitest';
import { z } from 'zod';
import { catalogOf } from '../../../src/domain/games/catalog.js';
import { seededRandom } from '../../support/engines.js';

const random = seededRandom('size');
const sized = z.object({ type: z.enum(['keep', 'say']), length: z.int() });

/** A move adds so many letters to the state, or says them in an event. */
const diary = (firstLength) =>
  catalogOf([
    {
      type: 'diary',
      title: 'Diary',
      description: 'Write.',
      seats: { min: 2, max: 2 },
      schemas: {
        options: z.object({ length: z.int().default(firstLength) }),
        move: sized,
        event: z.object({ type: z.literal('said'), text: z.string() }),
        view: z.object({ text: z.string() }),
      },
      setup: ({ options }) => ({ state: { text: 'a'.repeat(options.length) } }),
      result: () => null,
      toAct: () => [0],
      legalMoves: () => [{ type: 'keep', length: 1 }],
      refusal: () => null,
      apply: (state, { type, length }) =>
        type === 'keep'
          ? { state: { text: state.text + 'a'.repeat(length) } }
          : { state, events: [{ type: 'said', text: 'a'.repeat(length) }] },
    },
  ]).rulesOf('diary');

const rules = diary(0);

const start = (length) => rules.setup({ length }, 2, random).state;
const after = (state, type, length) => rules.apply(state, 0, { type, length }, random).state;

it('takes a state of 256 kB, and not a byte more', () => {
  const full = after(start(0), 'keep', 256_000 - '{"text":""}'.length);
  expect(() => after(full, 'keep', 1)).toThrow('apply gave a state of more than 256 kB');
  expect(rules.status(rules.leave(full, 0, random).state).outcome.winners).toEqual([1]);
});

it('takes no options that set up a larger state', () => {
  expect(() => start(256_000)).toThrow('setup gave a state of more than 256 kB');
});

it('takes no more than 256 kB of events in a step', () => {
  expect(() => after(start(0), 'say', 256_000)).toThrow('apply gave events of more than 256 kB');
});

it('plays on from a larger state that is already stored', () => {
  const stored = { ...start(0), own: { text: 'a'.repeat(300_000) } };
  expect(after(stored, 'keep', 1).own.text).toHaveLength(300_001);
});

it('serves a game whose default options set up a larger state', () => {
  const large = diary(300_000);
  const { state } = large.setup({ length: 400_000 }, 2, random);
  const next = large.apply(state, 0, { type: 'keep', length: 1 }, random).state;
  expect(next.own.text).toHaveLength(400_001);
});
