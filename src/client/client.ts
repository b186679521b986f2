import createFetchClient, { type Client } from 'openapi-fetch';
import { Admin } from './admin/admin.js';
import { dataOf, itemsOf } from './answers.js';
import { Blocks } from './blocks.js';
import { Dice } from './dice.js';
import { Events } from './events.js';
import { Exports, queryText } from './exports.js';
import { followStream, type StreamKind } from './follow.js';
import { followChat } from './follow-chat.js';
import { Keys } from './keys.js';
import { longPoll } from './long-poll.js';
import { Reconnection } from './reconnection.js';
import {
  DEFAULT_RETRIES,
  withRetries,
  withTimeout,
  type Fetch,
  type RetryOptions,
} from './retry.js';
import type { paths } from './schema.js';
import { bearer, target, viewTarget } from './target.js';
import { Tournaments } from './tournaments.js';
import type { Transport } from './transport.js';
import type * as Api from './types.js';
import { Users } from './users.js';
import { Webhooks } from './webhooks.js';

export type ClientOptions = RetryOptions &
  Readonly<{
    /** The server's address, with its prefix if it is mounted under one. */
    url: string;
    fetch?: Fetch;
    /** An account's session or API key, sent wherever a game brings no token of its own. */
    token?: string;
    /** How long a stream may be silent before it counts as lost. 40,000 by default. */
    silenceMs?: number;
  }>;

type Items<Item> = AsyncGenerator<Item, void>;

// Two of the server's heartbeats, and time to spare.
const SILENCE_MS = 40_000;
// Below the minute after which proxies tend to give up.
const POLL_SECONDS = 30;

const UPDATES: StreamKind<Api.Update> = {
  idOf: ({ entry }) => entry.number,
  isLast: ({ game }) => game.outcome !== null,
};

/** Parlour's API. Writes are retried without repeating them, and a refusal is a `ParlourError`. */
export class ParlourClient {
  readonly admin: Admin;
  readonly blocks: Blocks;
  readonly dice: Dice;
  readonly keys: Keys;
  readonly users: Users;
  readonly events: Events;
  readonly exports: Exports;
  readonly webhooks: Webhooks;
  readonly tournaments: Tournaments;
  readonly #options: ClientOptions;
  readonly #transport: Transport;
  readonly #api: Client<paths>;
  /** For writes that take no idempotency key, and for polls, which have their own retries. */
  readonly #once: Client<paths>;
  readonly #retryDelayMs: number;
  readonly #pollSeconds: number;

  constructor(options: ClientOptions) {
    const {
      fetch: send = (request) => fetch(request),
      retryDelayMs = DEFAULT_RETRIES.retryDelayMs,
      timeoutMs = DEFAULT_RETRIES.timeoutMs,
      silenceMs = SILENCE_MS,
    } = options;
    const url = options.url.replace(/\/+$/, '');
    const common = { baseUrl: url, headers: bearer(options.token) };
    const sendOnce = withTimeout(send, timeoutMs);
    this.#options = { ...options, url };
    this.#api = createFetchClient<paths>({
      ...common,
      fetch: withRetries(sendOnce, options),
    });
    this.#once = createFetchClient<paths>({ ...common, fetch: sendOnce });
    this.#retryDelayMs = retryDelayMs;
    this.#pollSeconds = Math.min(POLL_SECONDS, Math.floor(timeoutMs / 2000));
    this.#transport = {
      api: this.#api,
      once: this.#once,
      pollSeconds: this.#pollSeconds,
      sourceAt: (path) => ({ send, url: url + path, headers: common.headers, silenceMs }),
      reconnection: (live) => new Reconnection(retryDelayMs, live),
    };
    this.admin = new Admin(this.#transport);
    this.blocks = new Blocks(this.#transport);
    this.dice = new Dice(this.#transport);
    this.keys = new Keys(this.#transport);
    this.users = new Users(this.#transport);
    this.events = new Events(this.#transport);
    this.exports = new Exports(this.#transport);
    this.webhooks = new Webhooks(this.#transport);
    this.tournaments = new Tournaments(this.#transport);
  }

  /** A client like this one that acts as the account with this session, or as nobody. */
  as(token: string | undefined): ParlourClient {
    return new ParlourClient({ ...this.#options, token });
  }

  createGame(body: Api.NewGame): Promise<Api.GameWithToken> {
    return dataOf(this.#api.POST('/v1/games', { body }));
  }

  roll(
    game: Api.GameRef,
    body: Api.BodyOf<'rollDice'> = {},
    { seat, signal }: Api.ViewOptions = {},
  ): Promise<Api.Game> {
    return dataOf(
      this.#api.POST('/v1/games/{id}/rolls', { ...target(game, { seat }), body, signal }),
    );
  }

  move(
    game: Api.GameRef,
    body: Api.BodyOf<'makeMove'>,
    { seat, signal }: Api.ViewOptions = {},
  ): Promise<Api.Game> {
    return dataOf(
      this.#api.POST('/v1/games/{id}/moves', { ...target(game, { seat }), body, signal }),
    );
  }

  /** Scrabble: what a move would score, or its refusal. Nothing is played. */
  preview(
    game: Api.GameRef,
    body: Api.BodyOf<'previewMove'>,
    { signal }: Api.Abortable = {},
  ): Promise<Api.Preview> {
    return dataOf(
      this.#once.POST('/v1/games/{id}/preview', { ...target(game, undefined), body, signal }),
    );
  }

  quit(
    game: Api.GameRef,
    body: Api.BodyOf<'quitGame'> = {},
    { seat, signal }: Api.ViewOptions = {},
  ): Promise<Api.Game> {
    return dataOf(
      this.#api.POST('/v1/games/{id}/quit', { ...target(game, { seat }), body, signal }),
    );
  }

  /** Ends a game without a result, while `you.canCallOff` is true. */
  callOff(
    game: Api.GameRef,
    body: Api.BodyOf<'callOffGame'> = {},
    { seat, signal }: Api.ViewOptions = {},
  ): Promise<Api.Game> {
    return dataOf(
      this.#api.POST('/v1/games/{id}/call-off', { ...target(game, { seat }), body, signal }),
    );
  }

  /** Asks to take back one's last move, or with `answer` answers the opponent's request. */
  takeback(
    game: Api.GameRef,
    body: Api.BodyOf<'takeback'> = {},
    { seat, signal }: Api.ViewOptions = {},
  ): Promise<Api.Game> {
    return dataOf(
      this.#api.POST('/v1/games/{id}/takeback', { ...target(game, { seat }), body, signal }),
    );
  }

  join(game: Api.GameRef, body: Api.BodyOf<'joinGame'> = {}): Promise<Api.SeatedGame> {
    return dataOf(this.#api.POST('/v1/games/{id}/join', { ...target(game, undefined), body }));
  }

  /** Says no to a challenge or a rematch, or on a finished game to its rematch. */
  decline(game: Api.GameRef, body: Api.BodyOf<'declineGame'> = {}): Promise<Api.Game> {
    return dataOf(this.#api.POST('/v1/games/{id}/decline', { ...target(game, undefined), body }));
  }

  findMatch(body: Api.NewMatch = {}): Promise<Api.SeatedGame> {
    return dataOf(this.#api.POST('/v1/matchmaking', { body }));
  }

  rematch(game: Api.GameRef, body: Api.BodyOf<'rematch'> = {}): Promise<Api.SeatedGame> {
    return dataOf(this.#api.POST('/v1/games/{id}/rematch', { ...target(game, undefined), body }));
  }

  /** Each entry once and in order, across lost connections, until the game is over. */
  follow(game: Api.GameRef, options: Api.FollowOptions = {}): Items<Api.Update> {
    const { params, headers } = viewTarget(game, { seat: options.seat });
    const path = `/v1/games/${encodeURIComponent(params.path.id)}/events`;
    const source = this.#transport.sourceAt(path + queryText(params.query));
    const withToken = { ...source, headers: { ...source.headers, ...headers } };
    return followStream(withToken, UPDATES, options.after, this.#transport.reconnection(options));
  }

  /** The game, once its version is above `after` or it is over. */
  async waitForVersion(
    game: Api.GameRef,
    options: Api.FollowOptions & Readonly<{ after: number }>,
  ): Promise<Api.Game> {
    const { after, seat, signal } = options;
    // The first look does not wait, because a game that is over would use up the whole wait.
    let wait = 0;
    const found = await longPoll(
      () => {
        const query = { after, seat, wait };
        wait = this.#pollSeconds;
        return this.#once.GET('/v1/games/{id}', { ...viewTarget(game, query), signal });
      },
      ({ version, outcome }) => version > after || outcome !== null,
      new Reconnection(this.#retryDelayMs, options),
    );
    if (found === null) throw signal?.reason;
    return found;
  }

  say(
    game: Api.GameRef,
    body: Api.BodyOf<'say'>,
    { signal }: Api.Abortable = {},
  ): Promise<Api.ChatLine> {
    return dataOf(
      this.#api.POST('/v1/games/{id}/chat', { ...target(game, undefined), body, signal }),
    );
  }

  chat(
    game: Api.GameRef,
    query: Api.QueryOf<'listChat'> = {},
    { signal }: Api.Abortable = {},
  ): Items<Api.ChatLine> {
    return itemsOf(
      (cursor) =>
        dataOf(
          this.#api.GET('/v1/games/{id}/chat', { ...target(game, { ...query, cursor }), signal }),
        ),
      query.cursor,
    );
  }

  /** The lines so far, then each new one. Chat outlives its game, so only the caller ends this. */
  followChat(game: Api.GameRef, options: Api.ChatOptions = {}): Items<Api.ChatLine> {
    return followChat(this.#transport, game, options);
  }

  /** Asks the admins to look at a name or a chat line. A guest sends the `token` of any game. */
  report(body: Api.BodyOf<'report'>, token?: string): Promise<Api.Reported> {
    return dataOf(this.#api.POST('/v1/reports', { body, headers: bearer(token) }));
  }

  /** The caller's seats count as present for 20 seconds. It is not sent again if it fails. */
  reportPresence(
    game: Api.GameRef,
    body: Api.BodyOf<'reportPresence'> = {},
  ): Promise<Api.Presence> {
    return dataOf(this.#once.POST('/v1/games/{id}/presence', { ...target(game, undefined), body }));
  }

  presence(game: Api.GameRef): Promise<Api.Presence> {
    return dataOf(this.#api.GET('/v1/games/{id}/presence', target(game, undefined)));
  }

  game(game: Api.GameRef, query: Api.QueryOf<'getGame'> = {}): Promise<Api.Game> {
    return dataOf(this.#api.GET('/v1/games/{id}', viewTarget(game, query)));
  }

  export(game: Api.GameRef, query: Api.QueryOf<'exportGame'> = {}): Promise<string> {
    return dataOf(
      this.#api.GET('/v1/games/{id}/export', { ...viewTarget(game, query), parseAs: 'text' }),
    );
  }

  games(query: Api.QueryOf<'listGames'> = {}): Items<Api.Game> {
    return itemsOf(
      (cursor) => dataOf(this.#api.GET('/v1/games', { params: { query: { ...query, cursor } } })),
      query.cursor,
    );
  }

  /** The account's games of any visibility, each from its own seats. */
  myGames(query: Api.QueryOf<'listMyGames'> = {}): Items<Api.Game> {
    return itemsOf(
      (cursor) =>
        dataOf(this.#api.GET('/v1/me/games', { params: { query: { ...query, cursor } } })),
      query.cursor,
    );
  }

  rounds(game: Api.GameRef, query: Api.QueryOf<'listRounds'> = {}): Items<Api.Round> {
    return itemsOf(
      (cursor) =>
        dataOf(this.#api.GET('/v1/games/{id}/rounds', target(game, { ...query, cursor }))),
      query.cursor,
    );
  }

  history(game: Api.GameRef, query: Api.QueryOf<'listEntries'> = {}): Items<Api.Entry> {
    return itemsOf(
      (cursor) =>
        dataOf(this.#api.GET('/v1/games/{id}/history', viewTarget(game, { ...query, cursor }))),
      query.cursor,
    );
  }

  hint(
    game: Api.GameRef,
    { seat, externalId, signal }: Api.Abortable & Api.QueryOf<'getHint'> = {},
  ): Promise<Api.Hint> {
    return dataOf(
      this.#api.GET('/v1/games/{id}/hint', { ...target(game, { seat, externalId }), signal }),
    );
  }

  /** Where a board game for two was lost, from its review. Null if nobody lost one. */
  async turningPoint(game: Api.GameRef): Promise<Api.TurningPoint | null> {
    const page = await dataOf(this.#api.GET('/v1/games/{id}/review', target(game, { limit: 1 })));
    return page.turningPoint;
  }

  /** By seat in a board game, from 0 to 100, from its review. Null for any other game. */
  async accuracy(game: Api.GameRef): Promise<(number | null)[] | null> {
    const page = await dataOf(this.#api.GET('/v1/games/{id}/review', target(game, { limit: 1 })));
    return page.accuracy;
  }

  review(game: Api.GameRef, query: Api.QueryOf<'getReview'> = {}): Items<Api.ReviewedMove> {
    return itemsOf(
      (cursor) =>
        dataOf(this.#api.GET('/v1/games/{id}/review', viewTarget(game, { ...query, cursor }))),
      query.cursor,
    );
  }

  /** A `Blob`, such as a chosen file, is sent as it is, so that the server can tell its encoding. */
  importGames(pgn: string | Blob, query: Api.QueryOf<'importGames'> = {}): Promise<Api.Imported> {
    return dataOf(
      this.#api.POST('/v1/imports', {
        params: { query },
        headers: { 'content-type': 'application/x-chess-pgn' },
        body: '',
        bodySerializer: () => pgn,
      }),
    );
  }

  players(query: Api.QueryOf<'listPlayers'> = {}): Items<Api.Player> {
    return itemsOf(
      (cursor) => dataOf(this.#api.GET('/v1/players', { params: { query: { ...query, cursor } } })),
      query.cursor,
    );
  }

  player(id: string): Promise<Api.Player> {
    return dataOf(this.#api.GET('/v1/players/{id}', { params: { path: { id } } }));
  }

  stats(id: string, query: Api.QueryOf<'getPlayerStats'> = {}): Promise<Api.Stats> {
    return dataOf(this.#api.GET('/v1/players/{id}/stats', { params: { path: { id }, query } }));
  }

  headToHead(id: string, query: Api.QueryOf<'getPlayerStats'> = {}): Items<Api.HeadToHead> {
    return itemsOf(
      async (cursor) => (await this.stats(id, { ...query, cursor })).headToHead,
      query.cursor,
    );
  }

  leaderboard(type: string, query: Api.QueryOf<'getLeaderboard'> = {}): Items<Api.LeaderboardRow> {
    return itemsOf(
      (cursor) =>
        dataOf(
          this.#api.GET('/v1/leaderboards/{type}', {
            params: { path: { type }, query: { ...query, cursor } },
          }),
        ),
      query.cursor,
    );
  }

  dictionaries(): Items<Api.Dictionary> {
    return itemsOf((cursor) =>
      dataOf(this.#api.GET('/v1/dictionaries', { params: { query: { cursor } } })),
    );
  }

  async isWord(name: string, word: string): Promise<boolean> {
    const params = { path: { name, word } };
    return (await dataOf(this.#api.GET('/v1/dictionaries/{name}/words/{word}', { params }))).valid;
  }

  gameTypes(): Items<Api.GameType> {
    return itemsOf((cursor) =>
      dataOf(this.#api.GET('/v1/game-types', { params: { query: { cursor } } })),
    );
  }

  signUp(body: Api.BodyOf<'signUp'>): Promise<Api.Session> {
    return dataOf(this.#once.POST('/v1/accounts', { body }));
  }

  signIn(body: Api.BodyOf<'signIn'>): Promise<Api.Session> {
    return dataOf(this.#once.POST('/v1/sessions', { body }));
  }

  async signOut(): Promise<void> {
    await dataOf(this.#once.DELETE('/v1/sessions/current'));
  }

  me(): Promise<Api.Profile> {
    return dataOf(this.#api.GET('/v1/me'));
  }

  updateMe(body: Api.BodyOf<'updateMe'>): Promise<Api.Profile> {
    const api = body.password === undefined ? this.#api : this.#once;
    return dataOf(api.PATCH('/v1/me', { body }));
  }

  /** Newest first. */
  ledger(query: Api.QueryOf<'listLedger'> = {}): Items<Api.LedgerLine> {
    return itemsOf(
      (cursor) =>
        dataOf(this.#api.GET('/v1/me/ledger', { params: { query: { ...query, cursor } } })),
      query.cursor,
    );
  }

  topUp(): Promise<Api.Profile> {
    return dataOf(this.#api.POST('/v1/me/top-up', { body: {} }));
  }

  async deleteMe(): Promise<void> {
    await dataOf(this.#once.DELETE('/v1/me'));
  }

  avatarStyles(): Items<Api.AvatarStyle> {
    return itemsOf((cursor) =>
      dataOf(this.#api.GET('/v1/avatar-styles', { params: { query: { cursor } } })),
    );
  }

  avatar(playerId: string): Promise<string> {
    const params = { path: { id: playerId } };
    return dataOf(this.#api.GET('/v1/players/{id}/avatar.svg', { params, parseAs: 'text' }));
  }

  /** The server's clock, which deadlines go by. It is asked once, since a retry would spoil a measurement. */
  async time(): Promise<Date> {
    return new Date((await dataOf(this.#once.GET('/v1/time'))).now);
  }

  /** Who may sign up, play and read. It needs no token. */
  access(): Promise<Api.Access> {
    return dataOf(this.#api.GET('/access.json'));
  }

  health(): Promise<Api.Health> {
    return dataOf(this.#api.GET('/health'));
  }
}
