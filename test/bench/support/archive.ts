// Fills a database with played games, through the product's own rules and statements.
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { rollFor } from '../../../src/domain/games/dice/rolls.js';
import { dice } from '../../../src/domain/games/dice/rules.js';
import { isOver } from '../../../src/domain/core/game.js';
import { create } from '../../../src/domain/core/seating.js';
import { abandon } from '../../../src/domain/core/turns.js';
import { guest } from '../../../src/domain/core/player.js';
import { GameIds } from '../../../src/services/core/game-ids.js';
import { changeWrite } from '../../../src/store/core/game-writes.js';
import { rollWrite } from '../../../src/store/dice/rolls.js';
import { sqliteCommit } from '../../../src/store/sqlite/commit.js';
import { openSqliteFile } from '../../../src/store/sqlite/file.js';
import { tallyWrite } from '../../../src/store/standings/tallies.js';
import { seedFrom } from '../../support/domain.js';
import { WORK_FOLDER } from './launch.js';

export const REGULAR = guest('Regular');

const START = Date.parse('2024-01-01');
const SPAN_MS = 365 * 24 * 3600 * 1000;
const GAMES_PER_COMMIT = 2_000;
const NO_CLOCKS = { timingJson: () => null };
const BOTH_SEATS = { seats: [0, 1], seat: 0 };

/** The moment at which `share` of an archive's games had been played. */
export const timeAt = (share) => Math.floor(START + SPAN_MS * share);

// The oldest games are the odd ones, so that a filter with no index has the furthest to go.
const ODD_GAMES = 1_500;
const oddityOf = (index) =>
  index < ODD_GAMES ? ['active', 'abandoned', 'practice'][index % 3] : null;

function playedGame(index, count, ids) {
  const { id, createdAt } = ids.next(timeAt(index / count));
  const context = { at: createdAt, entropy: null };
  const oddity = oddityOf(index);
  const seed = seedFrom(index);
  const someone = (side, digits) =>
    guest(`${side} ${Number.parseInt(digits, 16) % Math.ceil(count / 40)}`);
  const players = [
    index % 10 === 0 ? REGULAR : someone('Host', seed.slice(0, 8)),
    someone('Guest', seed.slice(8, 16)),
  ];
  const options = { target: 20, dice: oddity === 'practice' ? 'manual' : 'server' };
  const visibility = index % 20 === 7 ? 'unlisted' : 'public';

  const created = create(
    dice,
    { id, options, visibility, seed, players, clock: null, rated: false, wallet: false },
    context,
  );
  let { game } = created;
  let entries = [];
  const pairs =
    oddity === 'practice'
      ? [
          [6, 1],
          [2, 3],
        ]
      : undefined;
  while (oddity !== 'active' && !isOver(game)) {
    const change =
      oddity === 'abandoned'
        ? abandon(dice, game, 'quit', context)
        : rollFor(game, BOTH_SEATS, pairs, context);
    game = change.game;
    entries = [...entries, ...change.entries];
  }
  // In two changes, or it would be stored packed, as an import is.
  const change = { rules: dice, before: created.game, game, entries };
  return [
    ...changeWrite({ rules: dice, before: null, ...created }, NO_CLOCKS),
    ...changeWrite(change, NO_CLOCKS),
    ...rollWrite(change),
    ...tallyWrite(change),
  ];
}

/** The path of a database with `count` games, a tenth of them one player's. It is kept for later runs. */
export function archiveOf(count, folder = WORK_FOLDER) {
  const path = join(folder, `archive-${count}.db`);
  if (existsSync(path)) return path;

  console.error(`Storing ${count} games in ${path}`);
  mkdirSync(folder, { recursive: true });
  const draft = `${path}.draft`;
  rmSync(draft, { force: true });
  const { database, close } = openSqliteFile(draft);
  database.exec(
    'PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000',
  );
  const commit = sqliteCommit(database);
  const ids = new GameIds();
  for (let first = 0; first < count; first += GAMES_PER_COMMIT) {
    const length = Math.min(GAMES_PER_COMMIT, count - first);
    const failure = commit(
      Array.from({ length }, (_, offset) => playedGame(first + offset, count, ids)),
    ).find(Boolean);
    if (failure) throw new Error(failure.message);
  }
  close();
  rmSync(`${draft}.lock`);
  renameSync(draft, path);
  return path;
}

/** Runs `use` with a copy of an archive, since the archive is kept for later runs. */
export async function withCopy(games, use) {
  const path = join(WORK_FOLDER, `copy-${process.pid}.db`);
  copyFileSync(archiveOf(games), path);
  try {
    return await use(path);
  } finally {
    for (const suffix of ['', '-wal', '-shm', '.lock']) rmSync(path + suffix, { force: true });
  }
}
