import { accessSync, constants, createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ParlourError } from '../client/index.js';
import { CommandError } from './command-error.js';
import { isNetworkFailure } from './network-failure.js';

/** The file gets its name only once it is whole. */
export async function saveAs(path: string, bytes: AsyncIterable<Uint8Array>): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
  try {
    await pipeline(bytes, createWriteStream(draft, { flags: 'wx' }));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}

export function explainExportFailure(error: unknown, target: string): unknown {
  if (error instanceof ParlourError) return error;
  if (isNetworkFailure(error)) return new CommandError('The export broke off before its end.');
  const { syscall, code } = error as NodeJS.ErrnoException;
  return syscall === undefined ? error : new CommandError(`Cannot write ${target} (${code}).`);
}

/** Called before the work whose result the file is to hold. */
export function checkNewFile(path: string): void {
  if (existsSync(path)) throw new CommandError(`${path} exists already. Name a new file.`);
  try {
    accessSync(`${dirname(path)}/`, constants.W_OK);
  } catch (error) {
    throw explainExportFailure(error, path);
  }
}
