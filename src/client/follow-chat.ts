import { longPoll } from './long-poll.js';
import { target } from './target.js';
import type { Transport } from './transport.js';
import type * as Api from './types.js';

export async function* followChat(
  transport: Transport,
  game: Api.GameRef,
  options: Api.ChatOptions,
): AsyncGenerator<Api.ChatLine, void> {
  const { signal, onRemoved } = options;
  const reconnection = transport.reconnection(options);
  const query = {
    after: options.after ?? 0,
    wait: transport.pollSeconds,
    removals: onRemoved && 0,
  };
  for (;;) {
    const page = await longPoll(
      () => transport.once.GET('/v1/games/{id}/chat', { ...target(game, query), signal }),
      ({ items, removals }) => items.length > 0 || removals !== query.removals,
      reconnection,
    );
    if (page === null) return;
    for (const line of page.items) {
      if (reconnection.isStopped) return;
      query.after = line.number;
      yield line;
    }
    query.removals = page.removals;
    // After the lines, since one of them may have been read just before it was removed.
    if (page.removed?.length && !reconnection.isStopped) onRemoved?.(page.removed);
  }
}
