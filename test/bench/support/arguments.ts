import { parseArgs } from 'node:util';

/** The benchmark that a command line names, and the options that it is called with. */
export function readArguments(args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      seconds: { type: 'string', default: '6' },
      'warm-up': { type: 'string', default: '3' },
      passes: { type: 'string', default: '3' },
      minutes: { type: 'string', default: '60' },
      against: { type: 'string' },
      only: { type: 'string' },
      // No default here: one benchmark stores a million games, and another plays a hundred.
      games: { type: 'string' },
      postgres: { type: 'boolean', default: false },
    },
  });
  const [part = 'throughput'] = positionals;
  const options = {
    seconds: Number(values.seconds),
    warmUpSeconds: Number(values['warm-up']),
    passes: Number(values.passes),
    minutes: Number(values.minutes),
    only: values.only?.split(','),
    against: values.against,
    games: values.games === undefined ? undefined : Number(values.games),
    onPostgres: values.postgres,
  };
  return { part, options };
}
