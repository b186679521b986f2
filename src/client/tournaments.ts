import { dataOf, itemsOf } from './answers.js';
import { download, queryText, type Bytes } from './exports.js';
import type { StreamSource } from './follow.js';
import { longPoll } from './long-poll.js';
import { target } from './target.js';
import type { Transport } from './transport.js';
import type * as Api from './types.js';

type Ref = Api.TournamentRef;
type ExportQuery = Api.QueryOf<'exportTournament'>;

const isOver = ({ status }: Api.Tournament): boolean =>
  status === 'finished' || status === 'cancelled';

/** Tournaments. Each is named by its id, or by `{id, token}` as `create` and `join` give them. */
export class Tournaments {
  readonly #transport: Transport;
  readonly #api: Transport['api'];

  constructor(transport: Transport) {
    this.#transport = transport;
    this.#api = transport.api;
  }

  create(body: Api.NewTournament): Promise<Api.CreatedTournament> {
    return dataOf(this.#api.POST('/v1/tournaments', { body }));
  }

  get(tournament: Ref, { signal }: Api.Abortable = {}): Promise<Api.Tournament> {
    return dataOf(
      this.#api.GET('/v1/tournaments/{id}', { ...target(tournament, undefined), signal }),
    );
  }

  /** Newest first. */
  list(query: Api.QueryOf<'listTournaments'> = {}): AsyncGenerator<Api.Tournament, void> {
    return itemsOf(
      (cursor) =>
        dataOf(this.#api.GET('/v1/tournaments', { params: { query: { ...query, cursor } } })),
      query.cursor,
    );
  }

  join(tournament: Ref, body: Api.BodyOf<'joinTournament'> = {}): Promise<Api.JoinedTournament> {
    return dataOf(
      this.#api.POST('/v1/tournaments/{id}/join', { ...target(tournament, undefined), body }),
    );
  }

  withdraw(
    tournament: Ref,
    body: Api.BodyOf<'withdrawFromTournament'> = {},
  ): Promise<Api.Tournament> {
    return dataOf(
      this.#api.POST('/v1/tournaments/{id}/withdraw', { ...target(tournament, undefined), body }),
    );
  }

  start(tournament: Ref, body: Api.BodyOf<'startTournament'> = {}): Promise<Api.Tournament> {
    return dataOf(
      this.#api.POST('/v1/tournaments/{id}/start', { ...target(tournament, undefined), body }),
    );
  }

  /** Ends it with no winner. */
  cancel(tournament: Ref): Promise<Api.Tournament> {
    return this.#end('cancel', tournament);
  }

  /** Ends it early, with the standings as they are. */
  finish(tournament: Ref): Promise<Api.Tournament> {
    return this.#end('finish', tournament);
  }

  /** The organiser's result for a game that is stuck, or was played on a real board. */
  decide(tournament: Ref, body: Api.BodyOf<'decidePairing'>): Promise<Api.Tournament> {
    return dataOf(
      this.#api.POST('/v1/tournaments/{id}/results', { ...target(tournament, undefined), body }),
    );
  }

  /** All of them, in order of entry. */
  async entrants(tournament: Ref, { signal }: Api.Abortable = {}): Promise<Api.Entrant[]> {
    const request = { ...target(tournament, undefined), signal };
    return (await dataOf(this.#api.GET('/v1/tournaments/{id}/entrants', request))).items;
  }

  /** The whole table. */
  standings(tournament: Ref, { signal }: Api.Abortable = {}): Promise<Api.Standings> {
    return dataOf(
      this.#api.GET('/v1/tournaments/{id}/standings', { ...target(tournament, undefined), signal }),
    );
  }

  /** Oldest first. */
  rounds(
    tournament: Ref,
    query: Api.QueryOf<'listTournamentRounds'> = {},
    { signal }: Api.Abortable = {},
  ): AsyncGenerator<Api.TournamentRound, void> {
    return itemsOf((cursor) => {
      const request = { ...target(tournament, { ...query, cursor }), signal };
      return dataOf(this.#api.GET('/v1/tournaments/{id}/rounds', request));
    }, query.cursor);
  }

  /** Undefined until that round is paired. */
  async round(
    tournament: Ref,
    round: number,
    options: Api.Abortable = {},
  ): Promise<Api.TournamentRound | undefined> {
    for await (const found of this.rounds(tournament, { round }, options)) return found;
    return undefined;
  }

  /** The cross-table, or the games. It is not retried, and throws unless the whole file arrives. */
  export(tournament: Ref, query: ExportQuery = {}, { signal }: Api.Abortable = {}): Bytes {
    return download(this.#exportSource(tournament, query), signal);
  }

  /** For a link. It holds no token, so it does not open a private tournament. */
  exportUrl(tournament: Ref, query: ExportQuery = {}): string {
    return this.#exportSource(tournament, query).url;
  }

  /**
   * The tournament now, or once its version is above `after`, and again after each change until it
   * is over. Changes that come close together arrive as one.
   */
  async *follow(
    tournament: Ref,
    options: Api.LiveOptions = {},
  ): AsyncGenerator<Api.Tournament, void> {
    const { once, pollSeconds } = this.#transport;
    const reconnection = this.#transport.reconnection(options);
    const { signal } = options;
    let { after } = options;
    // The first look does not wait, because a tournament that is over would use up the whole wait.
    let wait = 0;
    for (;;) {
      const found = await longPoll(
        () => {
          const query = after === undefined ? {} : { after, wait };
          wait = pollSeconds;
          return once.GET('/v1/tournaments/{id}', { ...target(tournament, query), signal });
        },
        (seen) => after === undefined || seen.version > after || isOver(seen),
        reconnection,
      );
      if (found === null) return;
      after = found.version;
      yield found;
      if (isOver(found)) return;
    }
  }

  #end(name: 'cancel' | 'finish', tournament: Ref): Promise<Api.Tournament> {
    const request = { ...target(tournament, undefined), body: {} };
    return dataOf(this.#api.POST(`/v1/tournaments/{id}/${name}`, request));
  }

  #exportSource(tournament: Ref, query: ExportQuery): StreamSource {
    const { params, headers } = target(tournament, undefined);
    const id = encodeURIComponent(params.path.id);
    const source = this.#transport.sourceAt(`/v1/tournaments/${id}/export${queryText(query)}`);
    return { ...source, headers: { ...source.headers, ...headers } };
  }
}
