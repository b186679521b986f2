import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch.js';

export const hasOpenSsl = spawnSync('openssl', ['version']).status === 0;

/** Signed by itself, for the host `name`. */
export function certificateFor(name) {
  const cwd = scratchFolder();
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert ' +
    `-subj /CN=${name} -addext subjectAltName=DNS:${name}`;
  execFileSync('openssl', request.split(' '), { cwd, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((file) => readFileSync(join(cwd, file)));
  return { key, cert, file: join(cwd, 'cert') };
}
