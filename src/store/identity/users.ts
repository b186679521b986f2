import type { Reader } from '../core/reader.js';

export class UserReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async isErased(id: string): Promise<boolean> {
    const row = await this.#reader.player.findUnique({ select: { erasedAt: true }, where: { id } });
    return row !== null && row.erasedAt !== null;
  }
}
