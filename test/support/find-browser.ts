import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path in the environment's `variable`, or else that of the first of `names` on PATH. */
export function findBrowser(variable, names) {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const path = process.env[variable] ?? candidates.find((candidate) => existsSync(candidate));
  if (path === undefined) throw new Error(`Install ${names[0]}, or set ${variable}.`);
  return path;
}
