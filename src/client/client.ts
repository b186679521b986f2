import createFetchClient, { type Client } from 'openapi-fetch';
import { dataOf, itemsOf } from './answers.js';
import { withRetries, type Fetch, type RetryOptions } from './retry.js';
import type { paths } from './schema.js';
import type * as Api from './types.js';

export type ClientOptions = RetryOptions & Readonly<{ url: string; fetch?: Fetch }>;

type Items<Item> = AsyncGenerator<Item, void>;

type Target<Query> = {
  params: { path: { id: string }; query: Query };
  headers: Record<string, string>;
};

function target<Query>(game: Api.GameRef, query: Query): Target<Query> {
  const { id, token } = typeof game === 'string' ? { id: game, token: undefined } : game;
  return {
    params: { path: { id }, query },
    headers: token === undefined ? {} : { authorization: `Bearer ${token}` },
  };
}

/** Parlour's API. Writes are retried without repeating them, and a refusal is a `ParlourError`. */
export class ParlourClient {
  readonly #api: Client<paths>;

  constructor({ url, fetch: send = (request) => fetch(request), ...retry }: ClientOptions) {
    this.#api = createFetchClient<paths>({ baseUrl: url, fetch: withRetries(send, retry) });
  }

  createGame(body: Api.NewGame): Promise<Api.GameWithToken> {
    return dataOf(this.#api.POST('/v1/games', { body }));
  }

  roll(game: Api.GameRef, body: Api.BodyOf<'rollDice'> = {}): Promise<Api.Game> {
    return dataOf(this.#api.POST('/v1/games/{id}/rolls', { ...target(game, {}), body }));
  }

  move(game: Api.GameRef, body: Api.BodyOf<'makeMove'>): Promise<Api.Game> {
    return dataOf(this.#api.POST('/v1/games/{id}/moves', { ...target(game, {}), body }));
  }

  quit(game: Api.GameRef, body: Api.BodyOf<'quitGame'> = {}): Promise<Api.Game> {
    return dataOf(this.#api.POST('/v1/games/{id}/quit', { ...target(game, {}), body }));
  }

  game(game: Api.GameRef, query: Api.QueryOf<'getGame'> = {}): Promise<Api.Game> {
    return dataOf(this.#api.GET('/v1/games/{id}', target(game, query)));
  }

  export(game: Api.GameRef, query: Api.QueryOf<'exportGame'> = {}): Promise<string> {
    return dataOf(
      this.#api.GET('/v1/games/{id}/export', { ...target(game, query), parseAs: 'text' }),
    );
  }

  games(query: Api.QueryOf<'listGames'> = {}): Items<Api.Game> {
    return itemsOf(
      (cursor) => dataOf(this.#api.GET('/v1/games', { params: { query: { ...query, cursor } } })),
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
        dataOf(this.#api.GET('/v1/games/{id}/history', target(game, { ...query, cursor }))),
      query.cursor,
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

  gameTypes(): Items<Api.GameType> {
    return itemsOf((cursor) =>
      dataOf(this.#api.GET('/v1/game-types', { params: { query: { cursor } } })),
    );
  }

  health(): Promise<Api.Health> {
    return dataOf(this.#api.GET('/health'));
  }
}
