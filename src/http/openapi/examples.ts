// The examples in the docs are a game that the real rules play, so they cannot drift from them.
import { isOver, type Change, type EntryContext, type Game } from '../../domain/core/game.js';
import { guest, type Player } from '../../domain/core/player.js';
import type { Rules } from '../../domain/core/rules.js';
import { create, sitDown } from '../../domain/core/seating.js';
import { abandon, play } from '../../domain/core/turns.js';
import {
  defaultPerspective,
  isoTime,
  viewEntry,
  viewGame,
  withLines,
  type GameView,
} from '../../domain/core/view.js';
import { GAME_TYPES } from '../../domain/games/built-in.js';
import { rollFor, roundsIn } from '../../domain/games/dice/rolls.js';
import { dice } from '../../domain/games/dice/rules.js';
import { tallyAgainst, tallyOf } from '../../domain/standings/tally.js';
import { exportGame } from '../../services/archive/exports.js';
import { accepted } from '../../services/core/write-context.js';

export const EXAMPLE_GAME_ID = '019b7da8-d800-7000-8a3c-5e1f2b7c9d40';

const START = Date.parse('2026-01-02T07:43:02.400Z');
const SEED = '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f';
const BOTH_SEATS = [0, 1];

const john = guest('John');
const tom = guest('Tom');
export const shown = ({ id, name, kind }: Player): Player => ({ id, name, kind });

export const EXAMPLE_PLAYER_ID: string = john.id;

const after = (game: Game): EntryContext => ({ at: game.updatedAt + 5_000, entropy: null });
const rolled = (game: Game): Change =>
  accepted(rollFor(game, { seats: BOTH_SEATS, seat: 0 }, undefined, after(game)));
const hostView = ({ game }: Change): GameView =>
  viewGame(dice, game, defaultPerspective(dice, game, BOTH_SEATS));
export const lastPage = (items: readonly unknown[]): object => ({ items, nextCursor: null });

const terms = {
  options: dice.schemas.options.parse({}),
  visibility: 'public',
  clock: null,
  rated: false,
  wallet: false,
} as const;
const setup = { ...terms, id: EXAMPLE_GAME_ID, seed: SEED };
const created = create(dice, { ...setup, players: [john, tom] }, { at: START, entropy: null });
const waiting = create(
  dice,
  { ...setup, players: [john, null] },
  { at: START, entropy: null },
).game;
const joined = sitDown(dice, waiting, [null, tom], after(waiting)).game;
const moved = accepted(
  play(dice, created.game, { seat: 0, move: { type: 'roll' } }, after(created.game)),
);
const tokenFor = (holder: number): string => `game.${EXAMPLE_GAME_ID}.${holder}.${'x'.repeat(43)}`;

let { game } = created;
const entries = [...created.entries];
while (!isOver(game)) {
  const round = rolled(game);
  game = round.game;
  entries.push(...round.entries);
}

const { outcome } = game.position;
if (outcome === null) throw new Error('The example game did not end.');

const entryViews = entries.map((entry) => withLines(dice, game, viewEntry(dice, entry, null)));
const record = { rules: dice, game, viewer: null, entries: entryViews, departures: [] };
const tallies = [john, tom].map((player, seat) => ({
  player,
  rank: outcome.places[seat] ?? 1,
  ...tallyOf(outcome, seat),
}));

/** A game that has just begun, in its type's own file format. */
function ownFormatExample(rules: Rules): [mediaType: string, content: string][] {
  if (rules.fileFormat === undefined) return [];
  const options = rules.schemas.options.parse({});
  const begun = create(
    rules,
    { ...setup, options, players: [john, tom] },
    { at: START, entropy: null },
  );
  const views = begun.entries.map((entry) => viewEntry(rules, entry, null));
  const file = exportGame(
    { ...record, rules, game: begun.game, entries: views },
    rules.fileFormat.name,
  );
  return [[file.mediaType, file.content]];
}

type ExampleName =
  | 'created'
  | 'joined'
  | 'update'
  | 'chatLine'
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
  created: { ...hostView(created), token: tokenFor(0) },
  joined: { ...viewGame(dice, joined, { seats: [1], seat: 1 }), token: tokenFor(1) },
  update: { entry: entryViews[1], game: viewGame(dice, moved.game, null) },
  chatLine: { number: 1, seat: 0, playerId: john.id, text: 'Good luck!', at: isoTime(START) },
  rolled: hostView(rolled(created.game)),
  moved: hostView(moved),
  abandoned: hostView(abandon(dice, created.game, 'quit', after(created.game))),
  finished: viewGame(dice, game, null),
  games: lastPage([viewGame(dice, game, null)]),
  rounds: lastPage(roundsIn(entries).map((round) => ({ ...round, at: isoTime(round.at) }))),
  history: lastPage(entryViews),
  exports: {
    ...Object.fromEntries(GAME_TYPES.flatMap(ownFormatExample)),
    'text/plain': exportGame(record, 'text').content,
    'text/csv': exportGame(record, 'csv').content,
  },
  player: shown(john),
  players: lastPage([john, tom].map(shown)),
  stats: {
    player: shown(john),
    ...tallyOf(outcome, 0),
    types: [{ type: dice.type, ...tallyOf(outcome, 0) }],
    ratings: [],
    headToHead: lastPage([{ opponent: shown(tom), ...tallyAgainst(outcome, 0, 1) }]),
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

export const EXAMPLE_ACCOUNT = { id: '6f1c2a9e-3b7d-4c58-9a40-d2e85b71c3f6', name: 'Ann' };
