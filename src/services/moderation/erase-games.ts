import type { Cluster } from '../../store/cluster/cluster.js';
import type { Writer } from '../../store/core/database.js';
import type { Write } from '../../store/core/statement.js';
import { gameRemovalWrite, type RemovableGame } from '../../store/moderation/game-removal.js';
import type { Games } from '../core/games.js';

type Needs = Readonly<{ writer: Writer; cluster: Cluster; games: Games }>;

/** Deletes games in one commit with `also`. Every node forgets them, and ends their watchers. */
export async function deleteGames(
  { writer, cluster, games }: Needs,
  removable: readonly RemovableGame[],
  also: Write = [],
): Promise<void> {
  const ids = removable.map(({ id }) => id);
  const news = ids.flatMap((id) => cluster.tell(id));
  try {
    await writer.write([...gameRemovalWrite(removable), ...news, ...also]);
  } catch (error) {
    // A commit can fail after it has reached the disk.
    for (const id of ids) games.forget(id);
    throw error;
  }
  await games.forgetRemoved(ids);
}
