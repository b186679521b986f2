import { computed, ref, shallowRef, watch, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import { speakerOf } from '../../client/chat-speaker.js';
import type { ChatLine, Game } from '../../client/index.js';
import { refOf } from '../api/seats.js';
import { serverNow } from '../api/server-time.js';
import { client, patientClient } from '../api/session.js';
import { reasonOf, useAction, type Action } from '../composables/use-action.js';
import { isNotFound } from '../composables/use-loaded.js';

export type Chat = Action &
  Readonly<{
    id: Readonly<Ref<string>>;
    lines: ComputedRef<readonly ChatLine[]>;
    /** What others have said since the page was opened. */
    news: ComputedRef<readonly ChatLine[]>;
    draft: Ref<string>;
    /** Whether the game was removed after its end, when its stream is no longer there to say so. */
    isGameRemoved: Ref<boolean>;
    /** Those who were blocked from this chat. The server leaves out whoever was before. */
    blockedIds: ShallowRef<readonly string[]>;
    nameOf: (line: ChatLine) => string;
    isOwn: (line: ChatLine) => boolean;
    /** The id of the line's speaker, unless that is a guest, who cannot be blocked. */
    accountOf: (line: ChatLine) => string | undefined;
    block: (playerId: string) => Promise<boolean>;
    send: () => Promise<void>;
  }>;

/** The chat of the game `id`, which for a rematch that waits is not `game` but the one before. */
export function useChat(
  id: Readonly<Ref<string>>,
  game: Readonly<Ref<Game>>,
  heldSeats: readonly number[],
): Chat {
  const heard = shallowRef<readonly ChatLine[]>([]);
  const blockedIds = shallowRef<readonly string[]>([]);
  const lines = computed(() =>
    heard.value.filter(
      ({ playerId = '', rematch }) => rematch || !blockedIds.value.includes(playerId),
    ),
  );
  const earlierGame = shallowRef<Game | null>(null);
  const draft = ref('');
  const isGameRemoved = ref(false);
  const action = useAction();
  const openedAt = serverNow();
  const ownIds = heldSeats.map((seat) => game.value.players[seat]?.id);

  function onRemoved(numbers: readonly number[]): void {
    const removed = new Set(numbers);
    heard.value = heard.value.map((line) =>
      removed.has(line.number) ? { ...line, text: '', removed: true } : line,
    );
  }

  async function listen(signal: AbortSignal): Promise<void> {
    heard.value = [];
    const earlier = id.value === game.value.id ? null : await client.value.game(refOf(id.value));
    if (signal.aborted) return;
    earlierGame.value = earlier;
    // The session tells the server whom to leave out, so a guest's token goes only where it must.
    const table = game.value.visibility === 'private' ? refOf(id.value) : id.value;
    for await (const line of client.value.followChat(table, { signal, onRemoved }))
      heard.value = [...heard.value, line];
  }

  watch(
    id,
    (_id, _earlier, onCleanup) => {
      const leaving = new AbortController();
      onCleanup(() => leaving.abort());
      listen(leaving.signal).catch((error: unknown) => {
        action.refusal.value = reasonOf(error);
        isGameRemoved.value =
          isNotFound(error) && id.value === game.value.id && game.value.outcome !== null;
      });
    },
    { immediate: true },
  );

  async function send(): Promise<void> {
    const text = draft.value;
    if (text.trim() === '') return;
    const isSent = await action.run(() => patientClient.value.say(refOf(id.value), { text }));
    if (isSent && draft.value === text) draft.value = '';
  }

  const block = (playerId: string): Promise<boolean> =>
    action.run(async () => {
      await client.value.blocks.add(playerId);
      blockedIds.value = [...blockedIds.value, playerId];
    });

  const isOwn = ({ playerId }: ChatLine): boolean => ownIds.includes(playerId);
  const news = computed(() =>
    lines.value.filter((line) => Date.parse(line.at) > openedAt && !isOwn(line)),
  );
  const nameOf = (line: ChatLine): string =>
    speakerOf(line, earlierGame.value ?? game.value) ?? 'Somebody who left';

  function accountOf({ playerId }: ChatLine): string | undefined {
    const seated = game.value.players.find((player) => player.id === playerId);
    return seated?.kind === 'guest' ? undefined : playerId;
  }

  return {
    ...action,
    id,
    lines,
    news,
    draft,
    isGameRemoved,
    blockedIds,
    nameOf,
    isOwn,
    accountOf,
    block,
    send,
  };
}
