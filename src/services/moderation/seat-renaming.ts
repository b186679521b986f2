// Takes a former name out of a player's games, in small commits. Each can be repeated.
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Writer } from '../../store/core/database.js';
import type { Receipts } from '../../store/core/receipts.js';
import type { Statement, Write } from '../../store/core/statement.js';
import { seatRenamingWrite, type UnfinishedRenaming } from '../../store/moderation/renamings.js';
import type { ErasureReads, Sitting } from '../../store/users/erasure.js';
import { renamingNews } from '../cluster/relay.js';
import type { Games } from '../core/games.js';
import type { Pacer } from '../core/pacer.js';
import { refusalsWithout } from '../users/kept-answers.js';

export type SeatRenamingNeeds = Readonly<{
  games: Games;
  erasureReads: ErasureReads;
  receipts: Receipts;
  pacer: Pacer;
  writer: Writer;
  cluster: Cluster;
}>;

async function renamingOf(
  receipts: Receipts,
  { playerId, formerName }: UnfinishedRenaming,
  sittings: readonly Sitting[],
): Promise<Write> {
  const write: Statement[] = [];
  for (const { gameId, name } of sittings) {
    // An account's seat has no name of its own.
    if (name !== '') write.push(...seatRenamingWrite(playerId, gameId));
    write.push(...(await refusalsWithout(receipts, gameId, [name || formerName])));
  }
  return write;
}

export async function renameSeats(
  { games, erasureReads, receipts, pacer, writer, cluster }: SeatRenamingNeeds,
  renaming: UnfinishedRenaming,
  address: string,
): Promise<void> {
  for await (const sittings of erasureReads.sittingsOf(renaming.playerId)) {
    const write = await pacer.run(address, () => renamingOf(receipts, renaming, sittings));
    if (write.length > 0) await writer.write(write);
  }
  await writer.write(renamingNews(cluster));
  await games.refresh();
}
