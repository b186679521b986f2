import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './scratch.js';

/** An author's folder with these files, in which `parlour` is this checkout. */
export function gameFolder(files) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(
    fileURLToPath(new URL('../..', import.meta.url)),
    join(folder, 'node_modules/parlour'),
  );
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** The source of a small game: take 1 or 2 of 4 sticks, and the last wins. `members` replace its own. */
export const nim = (members = '') => `import { defineGame, z } from 'parlour';
export const nim = defineGame({
  type: 'nim', title: 'Nim', description: 'Take the last stick.', seats: { min: 2, max: 2 },
  schemas: {
    options: z.strictObject({ sticks: z.int().min(1).default(4) }),
    move: z.strictObject({ type: z.literal('take'), count: z.int().min(1).max(2) }),
    event: z.object({ type: z.literal('took') }),
    view: z.object({ sticks: z.int(), turn: z.int() }),
  },
  setup: ({ options }) => ({ state: { sticks: options.sticks, turn: 0 } }),
  result: ({ sticks, turn }) => (sticks === 0 ? { scores: [turn, 1 - turn] } : null),
  toAct: ({ turn }) => [turn],
  legalMoves: ({ sticks }) => [1, 2].slice(0, sticks).map((count) => ({ type: 'take', count })),
  apply: ({ sticks, turn }, { count }) => ({ state: { sticks: sticks - count, turn: 1 - turn } }),
  ${members}
});
`;
