import { onScopeDispose, shallowRef, type ShallowRef } from 'vue';
import { ParlourError, type ReviewedMove } from '../../../client/index.js';
import { collect } from '../../api/game-types.js';
import { anonymous } from '../../api/session.js';
import { useAction, type Action } from '../../composables/use-action.js';

type Review = Action &
  Readonly<{ moves: ShallowRef<readonly ReviewedMove[] | undefined>; ask: () => Promise<boolean> }>;

// Each has the client's own retries, and their pauses, within it.
const MOST_TRIES = 4;

/** A game's review. The server answers 503 while it works on a long one, and is then asked again. */
export function useReview(id: string): Review {
  const action = useAction();
  const moves = shallowRef<readonly ReviewedMove[]>();
  let hasLeft = false;
  onScopeDispose(() => (hasLeft = true));

  async function read(triesLeft: number): Promise<ReviewedMove[]> {
    try {
      return await collect(anonymous.review(id, { limit: 500 }));
    } catch (error) {
      const isWorking = error instanceof ParlourError && error.status === 503;
      if (!isWorking || hasLeft || triesLeft === 1) throw error;
      return read(triesLeft - 1);
    }
  }

  return {
    ...action,
    moves,
    ask: () => action.run(async () => (moves.value = await read(MOST_TRIES))),
  };
}
