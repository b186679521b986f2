import { z } from 'zod';
import { nameKey, type Player } from '../domain/player.js';
import { sumTallies, type Tally } from '../domain/tally.js';
import type { OpponentTally, PlayerReads, TallyFilter, TypeTally } from '../store/player-reads.js';
import { isUuid } from './game-ids.js';
import { Cursors, type Page, type PageRequest } from './paging.js';
import { excerpt, problem } from './problem.js';

export type StatsQuery = TallyFilter & Readonly<{ opponentId?: string }>;

export type Stats = Tally &
  Readonly<{ player: Player; types: readonly TypeTally[]; headToHead: Page<OpponentTally> }>;

const PLAYER_CURSORS = new Cursors('players', z.object({ nameKey: z.string(), id: z.uuid() }));
const OPPONENT_CURSORS = new Cursors('opponents', z.uuid());

export class Players {
  readonly #reads: PlayerReads;

  constructor(reads: PlayerReads) {
    this.#reads = reads;
  }

  async get(id: string): Promise<Player> {
    const player = isUuid(id) ? await this.#reads.byId(id) : null;
    if (player === null)
      throw problem('not-found', `There is no player with the id "${excerpt(id)}".`);
    return player;
  }

  async search(nameStart: string, page: PageRequest): Promise<Page<Player>> {
    const found = await this.#reads.search(
      nameKey(nameStart),
      PLAYER_CURSORS.read(page),
      page.limit + 1,
    );
    return PLAYER_CURSORS.page(found, page, ({ id, name }) => ({ nameKey: nameKey(name), id }));
  }

  async stats(id: string, query: StatsQuery, page: PageRequest): Promise<Stats> {
    const player = await this.get(id);
    const types = await this.#reads.tallies(id, query);
    const opponents = await this.#reads.headToHead(
      id,
      query,
      OPPONENT_CURSORS.read(page),
      page.limit + 1,
    );
    const headToHead = OPPONENT_CURSORS.page(opponents, page, ({ opponent }) => opponent.id);
    return { player, ...sumTallies(types), types, headToHead };
  }
}
