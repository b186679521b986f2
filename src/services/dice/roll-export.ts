// Every pair of dice in the games of a list, as one file.
import { Readable } from 'node:stream';
import { isoTime } from '../../domain/core/view.js';
import { dice } from '../../domain/games/dice/rules.js';
import {
  GAMES_AT_ONCE,
  type RollRow,
  type RollRowReads,
  type RollRows,
} from '../../store/dice/roll-rows.js';
import { csvCell, csvFile } from '../archive/csv.js';
import { TABLE_MEDIA_TYPES, type Download, type TableFormat } from '../archive/downloads.js';
import type { GameList, ListRequest } from '../archive/game-list.js';
import { ofType } from '../archive/game-query.js';

type Needs = Readonly<{ gameList: GameList; rollRowReads: RollRowReads }>;

/** Lines are written by hand, since a name is their only text and a library is ten times slower. */
type Layout = Readonly<{
  head: string;
  quote: (name: string) => string;
  line: (roll: RollRow, quotedName: string, at: string) => string;
}>;

const LAYOUTS: Readonly<Record<TableFormat, Layout>> = {
  csv: {
    head: csvFile([['gameId', 'round', 'seat', 'player', 'die1', 'die2', 'score', 'at']]),
    quote: csvCell,
    line: ([gameId, round, seat, die1, die2, score], player, at) =>
      `${gameId},${round},${seat},${player},${die1},${die2},${score},${at}\n`,
  },
  ndjson: {
    head: '',
    quote: (name) => JSON.stringify(name),
    line: ([gameId, round, seat, die1, die2, score], player, at) =>
      `{"gameId":"${gameId}","round":${round},"seat":${seat},"player":${player},` +
      `"die1":${die1},"die2":${die2},"score":${score},"at":"${at}"}\n`,
  },
};

/** The rows of a game, and those of a round, follow each other and share their text. */
function linesOf({ rolls, names }: RollRows, { quote, line }: Layout): string {
  let game = { id: '', players: [] as string[] };
  let time = { ms: NaN, text: '' };
  let lines = '';
  for (const roll of rolls) {
    const [id, , seat, , , , ms] = roll;
    if (id !== game.id) game = { id, players: names.get(id)?.map(quote) ?? [] };
    if (ms !== time.ms) time = { ms, text: isoTime(ms) };
    lines += line(roll, game.players[seat] ?? quote(''), time.text);
  }
  return lines;
}

/** Keeps one item ready, so that the search goes on while the reading thread works. */
const readAhead = <Item>(items: AsyncIterable<Item>): AsyncIterable<Item> =>
  Readable.from(items, { highWaterMark: 1 });

export async function exportRolls(
  { gameList, rollRowReads }: Needs,
  request: ListRequest,
  format: TableFormat,
): Promise<Download> {
  const layout = LAYOUTS[format];
  const selection = await gameList.select({
    ...request,
    query: ofType(request.query, dice.type, 'rolls'),
  });

  async function* parts(): AsyncGenerator<string, void> {
    yield layout.head;
    for await (const ids of readAhead(selection.ids(GAMES_AT_ONCE))) {
      for await (const rows of rollRowReads.of(ids))
        yield await selection.pace(async () => linesOf(rows, layout));
    }
  }
  return { name: `rolls.${format}`, mediaType: TABLE_MEDIA_TYPES[format], parts: parts() };
}
