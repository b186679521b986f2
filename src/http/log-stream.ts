import type { Writable } from 'node:stream';

type LogStream = Readonly<{ write(line: string): void }>;

const MAX_UNREAD_BYTES = 8 * 1024 * 1024;

const ignore = (): void => {};

/**
 * Gathers the lines of one turn of the event loop into one write. A log that cannot be written,
 * or is not read, loses lines rather than stopping the games.
 *
 * Kept in place of pino's own destinations, after measuring all three into a pipe. A line takes 4 to
 * 5 µs of CPU here, 7 with the synchronous one and 9 with the asynchronous one. When the pipe is
 * not read, the first of those blocks the process, and the second never lets it exit.
 */
export function batchedLog(output: Writable): LogStream {
  let lines = '';
  output.off('error', ignore).on('error', ignore);

  function flush(): void {
    if (output.writableLength < MAX_UNREAD_BYTES) output.write(lines);
    lines = '';
  }

  return {
    write(line) {
      if (lines === '') setImmediate(flush);
      lines += line;
    },
  };
}
