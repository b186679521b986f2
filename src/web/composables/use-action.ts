import { onScopeDispose, ref, type Ref } from 'vue';
import { ParlourError } from '../../client/index.js';

/** The server's own reason, where there is one. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof ParlourError))
    return 'The server did not answer. Check your connection, and try again.';
  // A field's path means nothing to somebody who filled in a form.
  return error.errors.length > 0
    ? error.errors.map(({ message }) => message).join(' ')
    : error.message;
}

export type Action = Readonly<{
  isBusy: Ref<boolean>;
  refusal: Ref<string | null>;
  /** Tells whether the task succeeded. A second call meanwhile, as from a double click, does nothing. */
  run: (task: () => Promise<unknown>) => Promise<boolean>;
}>;

/** Something that a person asks of the server, and why it was refused. */
export function useAction(): Action {
  const isBusy = ref(false);
  const refusal = ref<string | null>(null);

  // A refusal is about what was sent, so it goes as soon as the person changes a field.
  const forget = (): void => void (refusal.value = null);
  addEventListener('input', forget);
  onScopeDispose(() => removeEventListener('input', forget));

  async function run(task: () => Promise<unknown>): Promise<boolean> {
    if (isBusy.value) return false;
    isBusy.value = true;
    refusal.value = null;
    try {
      await task();
      return true;
    } catch (error) {
      refusal.value = reasonOf(error);
      return false;
    } finally {
      isBusy.value = false;
    }
  }

  return { isBusy, refusal, run };
}
