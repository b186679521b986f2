// Somebody's own project, outside the checkout, with Parlour installed in it.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll } from 'vitest';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** Gives what the command printed. A failure carries all of it. */
export async function command(cwd, file, ...args) {
  try {
    return (await promisify(execFile)(file, args, { cwd, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export async function packTarball(folder) {
  const printed = await command(CHECKOUT, 'npm', 'pack', '--silent', '--pack-destination', folder);
  return join(folder, printed.trim());
}

/** A repository of the checkout as it is now, so that work not yet committed is tested too. */
export async function commitToRepository(folder) {
  const repository = join(folder, 'parlour');
  const listed = await command(CHECKOUT, 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const path of listed.split('\0')) {
    if (path !== '' && path !== 'node_modules' && existsSync(join(CHECKOUT, path)))
      cpSync(join(CHECKOUT, path), join(repository, path));
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await command(repository, 'git', 'init', '--quiet');
  await command(repository, 'git', 'add', '--all');
  await command(repository, 'git', ...author, 'commit', '--quiet', '--no-gpg-sign', '-m', 'All');
  return `git+${pathToFileURL(repository).href}`;
}

/** Installs, before the file's tests, what `makeSource` names. Gives the project's folder. */
export function projectWith(makeSource) {
  const scratch = mkdtempSync(join(tmpdir(), 'parlour-package-'));
  const project = join(scratch, 'project');
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));
  beforeAll(async () => {
    mkdirSync(project);
    const manifest = { private: true, type: 'module', allowScripts: { 'better-sqlite3': true } };
    writeFileSync(join(project, 'package.json'), JSON.stringify(manifest));
    const packages = [await makeSource(scratch), 'fastify@5', '@types/node@20'];
    await command(project, 'npm', 'install', '--no-audit', '--no-fund', ...packages);
  });
  return project;
}
