// Says in a line why an author's module did not load.
import { spawnSync } from 'node:child_process';
import { inspect } from 'node:util';
import { placeInStack, placeOf } from './author-code.js';

const PARSE_MS = 10_000;

/** Node gives a syntax error's line only when it goes uncaught. A module that does not parse runs no code. */
function placeOfSyntaxError(url: string): string | undefined {
  const args = ['--input-type=module', '--eval', `import ${JSON.stringify(url)}`];
  const { stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: PARSE_MS });
  return placeInStack(stderr);
}

export function loadFailure(error: unknown, url: string): string {
  if (!(error instanceof Error)) return `it threw ${inspect(error, { breakLength: Infinity })}.`;
  const { code, name, message } = error as NodeJS.ErrnoException;
  if (code === 'ERR_UNKNOWN_FILE_EXTENSION' && /"\.[cm]?ts"/.test(message))
    return `Node ${process.version} does not run TypeScript here. Compile it to JavaScript, or use Node 22.18 or later.`;
  if (/^Cannot find (package|module) 'parlour'/.test(message))
    return 'the package "parlour" cannot be found from there. Install Parlour in that folder or one above it.';
  const place =
    placeOf(error) ?? (error instanceof SyntaxError ? placeOfSyntaxError(url) : undefined);
  // A schema's error is a list in JSON, whose first line would say nothing.
  const text = message.replace(/\s*\n\s*/g, ' ');
  return `${name === 'Error' ? '' : `${name}: `}${text}${place === undefined ? '' : ` (${place})`}`;
}
