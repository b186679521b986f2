// Lets a long computation be stopped and taken up again.
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { quickRandom, type Random } from '../../src/domain/core/random.js';

const FOLDER = new URL('../../data/tables/', import.meta.url);

type Checkpoint<Progress> = Readonly<{ progress: Progress; save: () => void }>;

/** `progress` is what was last saved under this name, or else `start()`. Change it in place. */
export function checkpoint<Progress>(name: string, start: () => Progress): Checkpoint<Progress> {
  const [file, draft] = [new URL(name, FOLDER), new URL(`${name}.draft`, FOLDER)];
  const progress = existsSync(file) ? (deserialize(readFileSync(file)) as Progress) : start();
  return {
    progress,
    save() {
      mkdirSync(FOLDER, { recursive: true });
      writeFileSync(draft, serialize(progress));
      renameSync(draft, file);
    },
  };
}

/** Each round has chance of its own, so a run that was taken up again gives the same table. */
export const randomFor = (round: number): Random => quickRandom(hash('sha256', `round ${round}`));

/** `path` starts in src/domain/games. */
export function writeTable(path: string, table: unknown): void {
  const file = new URL(`../../src/domain/games/${path}`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(table)}\n`);
  console.log(`Wrote ${path}.`);
}
