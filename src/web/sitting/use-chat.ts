import { computed, ref, shallowRef, watch, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import { speakerOf } from '../../client/chat-speaker.js';
import type { ChatLine, Game } from '../../client/index.js';
import { refOf } from '../api/seats.js';
import { serverNow } from '../api/server-time.js';
import { anonymous, patientClient } from '../api/session.js';
import { reasonOf, useAction, type Action } from '../composables/use-action.js';

export type Chat = Action &
  Readonly<{
    lines: ShallowRef<readonly ChatLine[]>;
    /** What others have said since the page was opened. */
    news: ComputedRef<readonly ChatLine[]>;
    draft: Ref<string>;
    nameOf: (line: ChatLine) => string;
    send: () => Promise<void>;
  }>;

/** The chat of the game `id`, which for a rematch that waits is not `game` but the one before. */
export function useChat(
  id: Readonly<Ref<string>>,
  game: Readonly<Ref<Game>>,
  heldSeats: readonly number[],
): Chat {
  const lines = shallowRef<readonly ChatLine[]>([]);
  const earlierGame = shallowRef<Game | null>(null);
  const draft = ref('');
  const action = useAction();
  const openedAt = serverNow();
  const ownIds = heldSeats.map((seat) => game.value.players[seat]?.id);

  async function listen(signal: AbortSignal): Promise<void> {
    lines.value = [];
    const earlier = id.value === game.value.id ? null : await anonymous.game(id.value);
    if (signal.aborted) return;
    earlierGame.value = earlier;
    for await (const line of anonymous.followChat(id.value, { signal }))
      lines.value = [...lines.value, line];
  }

  watch(
    id,
    (_id, _earlier, onCleanup) => {
      const leaving = new AbortController();
      onCleanup(() => leaving.abort());
      listen(leaving.signal).catch((error: unknown) => (action.refusal.value = reasonOf(error)));
    },
    { immediate: true },
  );

  async function send(): Promise<void> {
    const text = draft.value;
    if (text.trim() === '') return;
    const isSent = await action.run(() => patientClient.value.say(refOf(id.value), { text }));
    if (isSent && draft.value === text) draft.value = '';
  }

  const news = computed(() =>
    lines.value.filter(
      ({ at, playerId }) => Date.parse(at) > openedAt && !ownIds.includes(playerId),
    ),
  );
  const nameOf = (line: ChatLine): string =>
    speakerOf(line, earlierGame.value ?? game.value) ?? 'Somebody who left';

  return { ...action, lines, news, draft, nameOf, send };
}
