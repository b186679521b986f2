import { onScopeDispose, shallowRef, type ShallowRef } from 'vue';
import { ParlourError, type ReviewedMove, type TurningPoint } from '../../../client/index.js';
import { collect } from '../../api/game-types.js';
import { refOf } from '../../api/seats.js';
import { client } from '../../api/session.js';
import { useAction, type Action } from '../../composables/use-action.js';

type Review = Action &
  Readonly<{
    moves: ShallowRef<readonly ReviewedMove[] | undefined>;
    turningPoint: ShallowRef<TurningPoint | null>;
    accuracy: ShallowRef<readonly (number | null)[] | null>;
    ask: () => Promise<boolean>;
  }>;

// Each has the client's own retries, and their pauses, within it.
const MOST_TRIES = 4;

/** A game's review. The server answers 503 while it works on a long one, and is then asked again. */
export function useReview(id: string): Review {
  const action = useAction();
  const moves = shallowRef<readonly ReviewedMove[]>();
  const turningPoint = shallowRef<TurningPoint | null>(null);
  const accuracy = shallowRef<readonly (number | null)[] | null>(null);
  let hasLeft = false;
  onScopeDispose(() => (hasLeft = true));

  async function read(triesLeft: number): Promise<void> {
    try {
      const point = await client.value.turningPoint(refOf(id));
      accuracy.value = await client.value.accuracy(refOf(id));
      moves.value = await collect(client.value.review(refOf(id), { limit: 500 }));
      turningPoint.value = point;
    } catch (error) {
      const isWorking = error instanceof ParlourError && error.status === 503;
      if (!isWorking || hasLeft || triesLeft === 1) throw error;
      await read(triesLeft - 1);
    }
  }

  return {
    ...action,
    moves,
    turningPoint,
    accuracy,
    ask: () => action.run(() => read(MOST_TRIES)),
  };
}
