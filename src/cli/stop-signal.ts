/** Aborts on Ctrl-C or SIGTERM, which from then on no longer end the process by themselves. */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  // The listeners stay until the process ends: npm passes Ctrl-C on a second time.
  process.on('SIGINT', stop).on('SIGTERM', stop);
  return stopping.signal;
}
