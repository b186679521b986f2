import { dataOf } from '../answers.js';
import type { Transport } from '../transport.js';

export class AdminChat {
  readonly #api: Transport['api'];

  constructor({ api }: Transport) {
    this.#api = api;
  }

  /** This also closes the line's reports. */
  async remove(gameId: string, number: number): Promise<void> {
    const params = { path: { id: gameId, number } };
    await dataOf(this.#api.DELETE('/v1/admin/games/{id}/chat/{number}', { params }));
  }
}
