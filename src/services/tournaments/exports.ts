import type { Catalog } from '../../domain/core/catalog.js';
import type { GameReads } from '../../store/core/game-reads.js';
import { csvFile, csvLines } from '../archive/csv.js';
import { TABLE_MEDIA_TYPES, type Download } from '../archive/downloads.js';
import { exportGame } from '../archive/exports.js';
import { extensionOf, typesWithFiles } from '../archive/game-exports.js';
import type { History } from '../archive/history.js';
import { NOBODY } from '../core/caller.js';
import type { Pacer } from '../core/pacer.js';
import { invalidField, unlessGone } from '../core/problem.js';
import { crossTableColumns } from './exports-table.js';
import type { Tournaments } from './tournaments.js';
import type { RoundView, TournamentView } from './views.js';

type Needs = Readonly<{
  catalog: Catalog;
  gameReads: GameReads;
  history: History;
  pacer: Pacer;
  tournaments: Tournaments;
}>;

/** By format: for a tournament of `type`, or else for any. */
export const tournamentExportMediaTypes = (
  catalog: Catalog,
  type?: string,
): Record<string, string> => ({
  csv: TABLE_MEDIA_TYPES.csv,
  ...Object.fromEntries(
    typesWithFiles(catalog)
      .filter((rules) => type === undefined || rules.type === type)
      .flatMap(({ fileFormat }) => (fileFormat ? [[fileFormat.name, fileFormat.mediaType]] : [])),
  ),
});

/** Each with its place in the event: round and board, and its number where a pairing has several. */
const playedGames = ({ round, pairings }: RoundView): { gameId: string; place: string }[] =>
  pairings.flatMap(({ board, games }) =>
    games.flatMap(({ gameId, number, how }) => {
      const place = [round, board, ...(games.length > 1 ? [number] : [])].join('.');
      return gameId !== null && how === 'played' ? [{ gameId, place }] : [];
    }),
  );

/** A tournament as one file, with what a spectator may see. */
export class TournamentExports {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async download(id: string, format: string, address: string): Promise<Download> {
    const { catalog, tournaments } = this.#needs;
    const tournament = await tournaments.get(id, NOBODY);
    const mediaTypes = tournamentExportMediaTypes(catalog, tournament.type);
    const mediaType = mediaTypes[format];
    if (mediaType === undefined) {
      const formats = Object.keys(mediaTypes).join(', ');
      throw invalidField(
        'format',
        `A tournament of ${tournament.type} is exported as: ${formats}.`,
      );
    }
    const parts =
      format === 'csv'
        ? this.#crossTable(tournament, address)
        : this.#games(tournament, format, address);
    return {
      name: `tournament-${tournament.id}.${extensionOf(catalog, format)}`,
      mediaType,
      parts,
    };
  }

  async *#crossTable(
    { id, format }: TournamentView,
    address: string,
  ): AsyncGenerator<string, void> {
    const { pacer, tournaments } = this.#needs;
    const rows = await tournaments.crossTable(id, address);
    const { titles, rowOf } = crossTableColumns(format, rows);
    yield csvFile([titles]);
    // A row at a time, because the largest table has 40,000 cells.
    for (const row of rows) yield await pacer.run(address, async () => csvLines([rowOf(row)]));
  }

  async *#games(
    { id, name, round: lastRound }: TournamentView,
    format: string,
    address: string,
  ): AsyncGenerator<string, void> {
    const { gameReads, history, pacer, tournaments } = this.#needs;
    for (let round = 1; round <= lastRound; round += 1) {
      const { items } = await tournaments.rounds(id, { round, limit: 1 });
      for (const { gameId, place } of items.flatMap(playedGames)) {
        yield await pacer.run(address, async () => {
          const [game] = await gameReads.byIds([gameId]);
          if (game?.position.status !== 'finished') return '';
          const record = await unlessGone(history.recordOf(game, NOBODY));
          return record === null ? '' : exportGame(record, format, { name, round: place }).content;
        });
      }
    }
  }
}
