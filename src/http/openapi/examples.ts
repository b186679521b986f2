// The examples in the docs are a game that the real rules play, so they cannot drift from them.
import { rollFor, roundsIn } from '../../domain/dice/rolls.js';
import { dice } from '../../domain/dice/rules.js';
import {
  abandon,
  create,
  isOver,
  play,
  type Change,
  type Game,
  type Occasion,
} from '../../domain/game.js';
import { guest } from '../../domain/player.js';
import { isRefusal, type Refusal } from '../../domain/rules.js';
import { tallyAgainst, tallyOf } from '../../domain/tally.js';
import {
  defaultStandpoint,
  isoTime,
  viewEntry,
  viewGame,
  type GameView,
} from '../../domain/view.js';
import { exportGame } from '../../services/exports.js';

export const EXAMPLE_GAME_ID = '019b7da8-d800-7000-8a3c-5e1f2b7c9d40';

const START = Date.parse('2026-01-02T07:43:02.400Z');
const SEED = '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f';
const BOTH_SEATS = [0, 1];

const john = guest('John');
const tom = guest('Tom');

export const EXAMPLE_PLAYER_ID: string = john.id;

function accepted(result: Change | Refusal): Change {
  if (isRefusal(result)) throw new Error(`The example game was refused: ${result.detail}`);
  return result;
}

const after = (game: Game): Occasion => ({ at: game.updatedAt + 5_000, entropy: null });
const rolled = (game: Game): Change =>
  accepted(rollFor(game, { seats: BOTH_SEATS, seat: 0 }, undefined, after(game)));
const hostView = ({ game }: Change): GameView =>
  viewGame(dice, game, defaultStandpoint(dice, game, BOTH_SEATS));
const lastPage = (items: readonly unknown[]): object => ({ items, nextCursor: null });

const options = dice.schemas.options.parse({});
const created = create(
  dice,
  { id: EXAMPLE_GAME_ID, options, visibility: 'public', seed: SEED, players: [john, tom] },
  { at: START, entropy: null },
);

let { game } = created;
const entries = [...created.entries];
while (!isOver(game)) {
  const round = rolled(game);
  game = round.game;
  entries.push(...round.entries);
}

const { outcome } = game.position;
if (outcome === null) throw new Error('The example game did not end.');

const entryViews = entries.map((entry) => viewEntry(dice, entry, null));
const record = { rules: dice, game, entries: entryViews };
const tallies = [john, tom].map((player, seat) => ({
  player,
  rank: outcome.places[seat] ?? 1,
  ...tallyOf(outcome, seat),
}));

type ExampleName =
  | 'created'
  | 'rolled'
  | 'moved'
  | 'abandoned'
  | 'finished'
  | 'games'
  | 'rounds'
  | 'history'
  | 'exports'
  | 'player'
  | 'players'
  | 'stats'
  | 'leaderboard';

export const EXAMPLES: Readonly<Record<ExampleName, object>> = {
  created: { ...hostView(created), token: `game.${EXAMPLE_GAME_ID}.0.${'x'.repeat(43)}` },
  rolled: hostView(rolled(created.game)),
  moved: hostView(
    accepted(play(dice, created.game, { seat: 0, move: { type: 'roll' } }, after(created.game))),
  ),
  abandoned: hostView(accepted(abandon(created.game, after(created.game)))),
  finished: viewGame(dice, game, null),
  games: lastPage([viewGame(dice, game, null)]),
  rounds: lastPage(roundsIn(entries).map((round) => ({ ...round, at: isoTime(round.at) }))),
  history: lastPage(entryViews),
  exports: {
    'text/plain': exportGame(record, 'text').content,
    'text/csv': exportGame(record, 'csv').content,
  },
  player: john,
  players: lastPage([john, tom]),
  stats: {
    player: john,
    ...tallyOf(outcome, 0),
    types: [{ type: dice.type, ...tallyOf(outcome, 0) }],
    headToHead: lastPage([{ opponent: tom, ...tallyAgainst(outcome, 0, 1) }]),
  },
  leaderboard: lastPage(
    tallies
      .toSorted((one, other) => one.rank - other.rank)
      .map(({ player, ...row }) => ({
        playerId: player.id,
        name: player.name,
        kind: player.kind,
        ...row,
      })),
  ),
};
