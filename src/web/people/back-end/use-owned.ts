import { shallowRef, type Ref, type ShallowRef } from 'vue';
import { collect } from '../../api/game-types.js';
import { useAction, type Action } from '../../composables/use-action.js';
import { useLoaded, type Loaded } from '../../composables/use-loaded.js';

type Identified = Readonly<{ id: string }>;

export type Progress = Pick<Loaded<unknown>, 'failure' | 'reload'> &
  Pick<Action, 'isBusy' | 'refusal'>;

type Owned<Item, Created> = Progress &
  Readonly<{
    items: Ref<Item[] | undefined>;
    /** What was just created, with its secret. */
    fresh: ShallowRef<Created | undefined>;
    /** Tells whether it succeeded. */
    add: (create: () => Promise<Created>) => Promise<boolean>;
    forget: (id: string) => void;
  }>;

/** An account's keys or webhooks: a short list, whose secrets are shown once. */
export function useOwned<Item extends Identified, Created extends Identified>(
  list: () => AsyncIterable<Item>,
): Owned<Item, Created> {
  const { data: items, failure, reload } = useLoaded(() => collect(list()));
  const { isBusy, refusal, run } = useAction();
  const fresh = shallowRef<Created>();

  const add = (create: () => Promise<Created>): Promise<boolean> =>
    run(async () => {
      fresh.value = await create();
      reload();
    });

  function forget(id: string): void {
    items.value = items.value?.filter((item) => item.id !== id);
    if (fresh.value?.id === id) fresh.value = undefined;
    reload();
  }

  return { items, failure, reload, isBusy, refusal, fresh, add, forget };
}
