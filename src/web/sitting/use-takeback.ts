import { watch, type Ref } from 'vue';
import type { Game } from '../../client/index.js';
import { refOf } from '../api/seats.js';
import { patientClient } from '../api/session.js';
import { useAction, type Action } from '../composables/use-action.js';

/** `send` asks for a takeback, or with an answer settles the opponent's request. */
export type Takeback = Action &
  Readonly<{ send: (answer?: 'accept' | 'decline') => Promise<boolean> }>;

export function useTakeback(game: Readonly<Ref<Game>>, show: (view: Game) => void): Takeback {
  const action = useAction();
  watch(
    () => game.value.version,
    () => (action.refusal.value = null),
  );
  return {
    ...action,
    send: (answer) =>
      action.run(async () =>
        show(await patientClient.value.takeback(refOf(game.value.id), { answer })),
      ),
  };
}
