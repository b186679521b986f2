// Games as the rows of a table. They are made from views, and so hold nothing that a view does not.
import type { GameView } from '../../domain/core/view.js';

type Column = readonly [title: string, cell: (game: GameView) => unknown];

function seatAt({ players }: GameView, seat: number) {
  const player = players[seat];
  return player?.kind === 'open' ? undefined : player;
}

const GAME_COLUMNS: readonly Column[] = [
  ['id', ({ id }) => id],
  ['type', ({ type }) => type],
  ['status', ({ status }) => status],
  ['result', ({ outcome }) => outcome?.result],
  ['reason', ({ outcome }) => outcome?.reason],
  ['winner', (game) => game.outcome?.winners.map((seat) => seatAt(game, seat)?.name).join(' and ')],
  ['rated', ({ rated }) => rated],
  ['practice', ({ practice }) => practice],
  ['visibility', ({ visibility }) => visibility],
  ['version', ({ version }) => version],
  ['createdAt', ({ createdAt }) => createdAt],
  ['updatedAt', ({ updatedAt }) => updatedAt],
  ['seats', ({ players }) => players.length],
];

const seatColumns = (seat: number): Column[] => [
  [`player${seat}`, (game) => seatAt(game, seat)?.name],
  [`playerId${seat}`, (game) => seatAt(game, seat)?.id],
  [`place${seat}`, ({ outcome }) => (outcome?.result === 'none' ? null : outcome?.places[seat])],
];

const ownColumns = (seats: readonly number[]): Column[] => [
  ['metadata', ({ metadata }) => metadata && JSON.stringify(metadata)],
  ...seats.map((seat): Column => [`externalId${seat}`, (game) => seatAt(game, seat)?.externalId]),
];

type GameTable = Readonly<{ titles: string[]; rowOf: (game: GameView) => unknown[] }>;

/** `isOwn` adds the columns that only an account's own games can fill. */
export function gameTable(seatCount: number, isOwn: boolean): GameTable {
  const seats = Array.from({ length: seatCount }, (_, seat) => seat);
  const columns = [
    ...GAME_COLUMNS,
    ...seats.flatMap(seatColumns),
    ...(isOwn ? ownColumns(seats) : []),
  ];
  return {
    titles: columns.map(([title]) => title),
    rowOf: (game) => columns.map(([, cell]) => cell(game)),
  };
}
