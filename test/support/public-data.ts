import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = resolve(
  process.env.TEST_DATA_DIR ?? fileURLToPath(new URL('../../../shared/data', import.meta.url)),
);

/** A path in the public test data, which is read in place: its licences keep it out of the repository. */
export function dataPath(...parts) {
  if (!existsSync(FOLDER)) throw new Error(`No test data is in ${FOLDER}. Set TEST_DATA_DIR.`);
  return join(FOLDER, ...parts);
}
