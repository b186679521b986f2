import type { Catalog } from '../../domain/core/catalog.js';
import type { Rules } from '../../domain/core/rules.js';
import type { GameView } from '../../domain/core/view.js';
import type { Caller } from '../core/caller.js';
import { unlessGone } from '../core/problem.js';
import { csvFile, csvLines } from './csv.js';
import { TABLE_MEDIA_TYPES, type Download } from './downloads.js';
import { exportGame } from './exports.js';
import type { GameList, ListRequest, Selection } from './game-list.js';
import { ofType } from './game-query.js';
import { gameTable } from './game-table.js';
import type { History } from './history.js';

type Needs = Readonly<{ catalog: Catalog; gameList: GameList; history: History }>;

// Loading so many holds the thread about as long as a move does.
const GAMES_AT_ONCE = 20;

/** A format that can be imported is one whose files hold many games. */
export const typesWithFiles = ({ types }: Catalog): Rules[] =>
  types.filter(({ fileFormat }) => fileFormat?.read !== undefined);

const typeFiledAs = (catalog: Catalog, format: string): Rules | undefined =>
  typesWithFiles(catalog).find(({ fileFormat }) => fileFormat?.name === format);

/** Of a file of many games. */
export const extensionOf = (catalog: Catalog, format: string): string =>
  typeFiledAs(catalog, format)?.fileFormat?.extension ?? format;

/** By format. */
export const gameExportMediaTypes = (catalog: Catalog): Record<string, string> => ({
  ...TABLE_MEDIA_TYPES,
  ...Object.fromEntries(
    typesWithFiles(catalog).flatMap(({ fileFormat }) =>
      fileFormat ? [[fileFormat.name, fileFormat.mediaType]] : [],
    ),
  ),
});

/** All the games of a list, as one file. */
export class GameExports {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async download(request: ListRequest, format: string): Promise<Download> {
    const mediaType = gameExportMediaTypes(this.#needs.catalog)[format];
    if (mediaType === undefined) throw new Error(`No games are exported as ${format}.`);
    const name = `games.${extensionOf(this.#needs.catalog, format)}`;
    return { name, mediaType, parts: await this.#parts(request, format) };
  }

  async #parts(request: ListRequest, format: string): Promise<AsyncIterable<string>> {
    const { catalog, gameList } = this.#needs;
    const { query, caller } = request;
    const filed = typeFiledAs(catalog, format);
    if (filed !== undefined) {
      const selection = await gameList.select({
        ...request,
        query: ofType(query, filed.type, format),
      });
      return this.#files(selection, caller, format);
    }

    const selection = await gameList.select(request);
    if (format === 'ndjson') {
      return this.#lines(selection, '', (views) =>
        views.map((view) => `${JSON.stringify(view)}\n`).join(''),
      );
    }
    const asked = query.type === undefined ? undefined : catalog.find(query.type);
    const seatCount = Math.max(...(asked ? [asked] : catalog.types).map(({ seats }) => seats.max));
    const { titles, rowOf } = gameTable(seatCount, caller.kind === 'account');
    return this.#lines(selection, csvFile([titles]), (views) => csvLines(views.map(rowOf)));
  }

  async *#lines(
    selection: Selection,
    head: string,
    write: (views: readonly GameView[]) => string,
  ): AsyncGenerator<string, void> {
    yield head;
    for await (const games of selection.games(GAMES_AT_ONCE))
      yield await selection.pace(async () => write(selection.views(games)));
  }

  async *#files(
    selection: Selection,
    caller: Caller,
    format: string,
  ): AsyncGenerator<string, void> {
    for await (const games of selection.games(GAMES_AT_ONCE)) {
      for (const game of games) {
        yield await selection.pace(async () => {
          const record = await unlessGone(this.#needs.history.recordOf(game, caller));
          return record === null ? '' : exportGame(record, format).content;
        });
      }
    }
  }
}
