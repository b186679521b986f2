import { dataOf } from '../answers.js';
import type { Transport } from '../transport.js';
import type * as Api from '../types.js';

type Routes = Transport['api'];
type Step = Readonly<{ removed: number; more: boolean }>;

/** Hears how many games have been removed so far. */
export type OnRemoved = (count: number) => void;

const at = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });

async function inSteps(step: () => Promise<Step>, onProgress?: OnRemoved): Promise<number> {
  let count = 0;
  for (;;) {
    const { removed, more } = await step();
    count += removed;
    onProgress?.(count);
    if (!more) return count;
  }
}

export const abandonGame = (api: Routes, id: string): Promise<Api.Game> =>
  dataOf(api.POST('/v1/admin/games/{id}/abandon', { ...at(id), body: {} }));

export async function removeGame(api: Routes, id: string): Promise<void> {
  await dataOf(api.DELETE('/v1/admin/games/{id}', at(id)));
}

export const removeGamesOf = (api: Routes, id: string, onProgress?: OnRemoved): Promise<number> =>
  inSteps(() => dataOf(api.DELETE('/v1/admin/players/{id}/games', at(id))), onProgress);

export const removeTournament = (
  api: Routes,
  id: string,
  onProgress?: OnRemoved,
): Promise<number> =>
  inSteps(() => dataOf(api.DELETE('/v1/admin/tournaments/{id}', at(id))), onProgress);
