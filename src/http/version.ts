import { readFileSync } from 'node:fs';
import { packageFile } from '../package-files.js';

const manifest = readFileSync(packageFile('package.json'), 'utf8');

export const VERSION: string = (JSON.parse(manifest) as { version: string }).version;
