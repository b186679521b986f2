import { dataOf } from './answers.js';
import type { Transport } from './transport.js';
import type * as Api from './types.js';

/** The dice game, over many games. */
export class Dice {
  readonly #api: Transport['api'];

  constructor({ api }: Transport) {
    this.#api = api;
  }

  /** How the server's dice have fallen. An abort also stops the server's count. */
  stats(
    query: Api.QueryOf<'getDiceStats'> = {},
    { signal }: Api.Abortable = {},
  ): Promise<Api.DiceStats> {
    return dataOf(this.#api.GET('/v1/stats/dice', { params: { query }, signal }));
  }
}
