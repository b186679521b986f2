import type { Block } from '../../../client/index.js';
import { collect } from '../../api/game-types.js';
import { client } from '../../api/session.js';
import { useAction, type Action } from '../../composables/use-action.js';
import { useLoaded, type Loaded } from '../../composables/use-loaded.js';

type Blocks = Loaded<Block[]> &
  Pick<Action, 'isBusy' | 'refusal'> &
  Readonly<Record<'block' | 'unblock', (playerId: string) => Promise<boolean>>>;

/** Whom the account that is signed in blocks. */
export function useBlocks(): Blocks {
  const loaded = useLoaded(() => collect(client.value.blocks.list()));
  const { data: blocks } = loaded;
  const { isBusy, refusal, run } = useAction();
  const without = (playerId: string): Block[] =>
    blocks.value?.filter(({ player }) => player.id !== playerId) ?? [];

  const block = (playerId: string): Promise<boolean> =>
    run(async () => {
      blocks.value = [await client.value.blocks.add(playerId), ...without(playerId)];
    });

  const unblock = (playerId: string): Promise<boolean> =>
    run(async () => {
      await client.value.blocks.remove(playerId);
      blocks.value = without(playerId);
    });

  return { ...loaded, isBusy, refusal, block, unblock };
}
