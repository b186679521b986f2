import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { SETTING_NAMES } from '../../src/cli/settings.js';
import { scratchFolder } from './scratch.js';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name)),
);

/** Starts the built command, or `script`. PORT is 0 unless given, so no test meets a server that is not its own. */
export function launch(
  args,
  { cwd = scratchFolder(), env, script = MAIN, program = process.execPath } = {},
) {
  const child = spawn(program, [script, ...args], {
    cwd,
    env: { ...inherited, PORT: '0', RATE_LIMIT_PER_MINUTE: '0', BOT_DELAY_MS: '0', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));

  function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }

  async function printed(pattern, stream = 'stdout') {
    while (!pattern.test(output[stream])) {
      const result = await Promise.race([once(child[stream], 'data'), ended]);
      if ('code' in result && !pattern.test(output[stream])) {
        throw new Error(`It ended without printing ${pattern}:\n${output.stdout}${output.stderr}`);
      }
    }
    return pattern.exec(output[stream]);
  }

  onTestFinished(() => stop('SIGKILL'));
  return { child, cwd, output, ended, stop, printed };
}

/** The environment of a process whose `Date.now` is `source`, in which `now` is the real one. */
export const withClock = (source) => ({
  NODE_OPTIONS: `--import=data:text/javascript,const{now}=Date;Date.now=${source}`,
});

export function run(args, { input = '', ...options } = {}) {
  const { child, ended } = launch(args, options);
  // A command that fails at once closes its input first.
  child.stdin.on('error', () => {}).end(input);
  return ended;
}

export async function serve(options) {
  const server = launch(['serve'], options);
  const [, url, port] = await server.printed(/listening on (http:\S+:(\d+))\n/);
  return { ...server, url, port };
}

/** Listens on a free loopback port until the test ends. */
export async function listen(server = createServer()) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections?.();
    server.close();
  });
  const { port } = server.address();
  return { server, port, url: `http://127.0.0.1:${port}` };
}

/** For a command that has failed. */
export function expectOneLine({ code, stdout, stderr }, cause) {
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)]);
}
