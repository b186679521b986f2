// All that is kept about an account, as one JSON file that is made while it is sent.
import type { Session } from '../../domain/core/player.js';
import { RulesFault } from '../../domain/core/rules-fault.js';
import { isoTime } from '../../domain/core/view.js';
import type { KeptRowReads, Rows } from '../../store/accounts/kept-rows.js';
import type { SpokenLineReads } from '../../store/play/chat-removal.js';
import type { Download } from '../archive/downloads.js';
import type { GameList, ListRequest } from '../archive/game-list.js';
import type { History } from '../archive/history.js';
import { requireAccount, type Caller } from '../core/caller.js';
import type { Pacer } from '../core/pacer.js';
import type { Tournaments } from '../tournaments/tournaments.js';
import type { Accounts } from './accounts.js';

/** The file's lists, in its order, and the tables that each shows. A test holds it to the schema. */
export const EXPORTED_LISTS = {
  sessions: ['Session'],
  keys: ['ApiKey'],
  webhooks: ['Webhook'],
  records: ['Tally'],
  unrankedRecords: ['UnrankedTally'],
  headToHead: ['HeadToHead'],
  ledger: ['LedgerLine'],
  games: ['Game', 'Seat', 'AccountGame', 'GameTag', 'Turn', 'Invitation'],
  seatsLeft: ['Departure'],
  chat: ['ChatLine'],
  tournaments: ['Tournament', 'AccountTournament'],
  events: ['Event', 'EventCount'],
  users: ['Player'],
  blocks: ['Block'],
  reports: ['Report'],
  adminActs: ['AdminAct'],
} as const;

type ListName = keyof typeof EXPORTED_LISTS;

const AT_ONCE = 20;

type Needs = Readonly<{
  accounts: Accounts;
  gameList: GameList;
  history: History;
  tournaments: Tournaments;
  keptRowReads: KeptRowReads;
  spokenLineReads: SpokenLineReads;
  pacer: Pacer;
  now: () => number;
}>;

export class AccountExport {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async download(request: ListRequest): Promise<Download> {
    const parts = this.#parts(requireAccount(request.caller), request);
    return { name: 'account.json', mediaType: 'application/json', parts };
  }

  async *#parts(session: Session, request: ListRequest): AsyncGenerator<string, void> {
    const { accounts, keptRowReads, now } = this.#needs;
    const { id } = session.player;
    const profile = { ...(await accounts.profile(session)), ...(await keptRowReads.player(id)) };
    yield `{"exportedAt":"${isoTime(now())}",\n"profile":${JSON.stringify(profile)}`;
    for (const name of Object.keys(EXPORTED_LISTS) as ListName[]) {
      yield `,\n"${name}":[`;
      let before = '\n';
      for await (const rows of this.#list(name, id, request)) {
        if (rows.length === 0) continue;
        yield before + rows.map((row) => JSON.stringify(row)).join(',\n');
        before = ',\n';
      }
      yield ']';
    }
    yield '}\n';
  }

  #list(name: ListName, id: string, request: ListRequest): Rows {
    const { keptRowReads, pacer } = this.#needs;
    const { address, caller } = request;
    // The list of games paces its own reads.
    if (name === 'games') return this.#games(request);
    if (name === 'chat') return pacer.each(address, this.#chat(id));
    if (name === 'tournaments') return pacer.each(address, this.#tournaments(caller));
    return pacer.each(address, keptRowReads[name](id));
  }

  async *#games(request: ListRequest): Rows {
    const { gameList, history } = this.#needs;
    const selection = await gameList.select(request);
    for await (const games of selection.games(AT_ONCE)) {
      for (const game of games) {
        yield await selection.pace(async () => {
          // One game with faulty rules must not keep the rest from their owner.
          const record = await history.recordOf(game, request.caller).catch((error: unknown) => {
            if (error instanceof RulesFault) return null;
            throw error;
          });
          return selection.views([game]).map((view) => ({ ...view, history: record?.entries }));
        });
      }
    }
  }

  async *#chat(playerId: string): Rows {
    for await (const lines of this.#needs.spokenLineReads.by(playerId))
      yield lines.map(({ gameId, number, text, at }) => ({
        gameId,
        number,
        text,
        at: isoTime(at),
      }));
  }

  async *#tournaments(caller: Caller): Rows {
    const request = { caller, mine: true, limit: AT_ONCE };
    for (let cursor: string | null = ''; cursor !== null;) {
      const page = await this.#needs.tournaments.list({ ...request, cursor });
      yield page.items;
      cursor = page.nextCursor;
    }
  }
}
