import { onScopeDispose, ref, shallowRef, type Ref, type ShallowRef } from 'vue';
import type { ChatLine } from '../../client/index.js';
import { refOf } from '../api/seats.js';
import { anonymous, patientClient } from '../api/session.js';
import { reasonOf, useAction, type Action } from '../composables/use-action.js';

export type Chat = Action &
  Readonly<{
    lines: ShallowRef<readonly ChatLine[]>;
    draft: Ref<string>;
    send: () => Promise<void>;
  }>;

export function useChat(id: string): Chat {
  const lines = shallowRef<readonly ChatLine[]>([]);
  const draft = ref('');
  const action = useAction();
  const leaving = new AbortController();
  onScopeDispose(() => leaving.abort());

  async function listen(): Promise<void> {
    for await (const line of anonymous.followChat(id, { signal: leaving.signal }))
      lines.value = [...lines.value, line];
  }

  async function send(): Promise<void> {
    const text = draft.value;
    if (text.trim() === '') return;
    const isSent = await action.run(() => patientClient.value.say(refOf(id), { text }));
    if (isSent && draft.value === text) draft.value = '';
  }

  listen().catch((error: unknown) => (action.refusal.value = reasonOf(error)));
  return { ...action, lines, draft, send };
}
