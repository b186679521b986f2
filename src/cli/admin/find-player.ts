import type { AdminPlayer, ParlourClient } from '../../client/index.js';
import { nameKey } from '../../domain/core/player.js';
import { isUuid } from '../../services/core/game-ids.js';
import { CommandError } from '../command-error.js';

const MAX_NAMESAKES_SHOWN = 5;

export const kindOf = ({ kind, ownerId }: AdminPlayer): string =>
  ownerId === null ? kind : 'user';

export const titleOf = (player: AdminPlayer): string => `the ${kindOf(player)} ${player.name}`;

export const isPlayerId = (text: string): boolean => isUuid(text.trim().toLowerCase());

/** By id, or by a whole name that only one player has. */
export async function findPlayer({ admin }: ParlourClient, nameOrId: string): Promise<AdminPlayer> {
  const name = nameOrId.trim();
  if (isPlayerId(name)) return admin.players.get(name);
  const namesakes: AdminPlayer[] = [];
  // Whole matches come before the names that only begin so.
  for await (const player of admin.players.list({ name })) {
    if (nameKey(player.name) !== nameKey(name)) break;
    if (namesakes.push(player) > MAX_NAMESAKES_SHOWN) break;
  }
  const [first, second] = namesakes;
  if (first === undefined)
    throw new CommandError(`No player is named ${name}. "parlour admin players" lists them.`);
  if (second === undefined) return first;
  const ids = namesakes.map((one, index) =>
    index < MAX_NAMESAKES_SHOWN ? `${one.id} (${kindOf(one)})` : 'and more',
  );
  throw new CommandError(`Several players are named ${name}. Give an id: ${ids.join(', ')}.`);
}

/** For a filter that may be left out. */
export const findPlayerId = async (
  client: ParlourClient,
  nameOrId: string | undefined,
): Promise<string | undefined> =>
  nameOrId === undefined ? undefined : (await findPlayer(client, nameOrId)).id;
