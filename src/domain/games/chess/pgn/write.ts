// A game in the export format of the PGN standard.
import { hasBank } from '../../../core/clock.js';
import type { Outcome } from '../../../core/outcome.js';
import type { FileWriter, GameLog } from '../../../core/file-writer.js';
import type { Seat, Tagged } from '../../../core/rules.js';
import { boardFrom, fenOf } from '../fen.js';
import { seatNamesOf, SIDES } from './names.js';
import { pgnResultOf } from './results.js';
import type { Tags } from './tags.js';

type PgnOptions = Readonly<{ preset?: Readonly<{ fen: string }>; tags?: Tags }>;

type Moved = Readonly<{ type: 'moved'; seat: Seat; san: string; number: number }>;

const MAX_LINE_LENGTH = 79;

const TERMINATIONS: Readonly<Record<string, string | null>> = {
  timeout: 'time forfeit',
  quit: 'abandoned',
  expired: 'abandoned',
  declined: 'abandoned',
  'called-off': 'abandoned',
  'no-show': 'abandoned',
  forfeit: 'abandoned',
  cancelled: 'abandoned',
  moderated: 'abandoned',
  removed: 'abandoned',
  decided: 'adjudication',
  // The file that the game came from did not say how it ended.
  recorded: null,
  unfinished: null,
};

const isMoved = (event: Tagged): event is Moved => event.type === 'moved';

function terminationOf(outcome: Outcome | null): string | null {
  if (outcome === null) return 'unterminated';
  const termination = TERMINATIONS[outcome.reason];
  return termination === undefined ? 'normal' : termination;
}

/** A kept name is the seat's name in full, so it is written only where that still holds. */
function playerTags(names: readonly string[], kept: Tags): Tags {
  const seatNames = seatNamesOf(kept);
  return Object.fromEntries(
    SIDES.map((side, seat) => {
      const name = names[seat] ?? '?';
      return [side, seatNames[seat] === name ? (kept[side] ?? name) : name];
    }),
  );
}

function tagsOf(log: GameLog<PgnOptions>): Tags {
  const { names, options, clock, outcome, createdAt, playedIn } = log;
  const kept = options.tags ?? {};
  const players = playerTags(names, kept);
  const termination = terminationOf(outcome);
  return {
    Event: playedIn?.name ?? 'Parlour game',
    Site: '?',
    Date: createdAt.slice(0, 10).replaceAll('-', '.'),
    Round: playedIn?.round ?? '-',
    ...players,
    Result: pgnResultOf(outcome),
    // A preset is kept as it was typed, and other programs want all six fields.
    ...(options.preset && { SetUp: '1', FEN: fenOf(boardFrom(options.preset.fen)) }),
    ...(termination !== null && { Termination: termination }),
    ...kept,
    ...players,
    // PGN has no spelling for a time that starts afresh with each move.
    ...(clock !== null &&
      hasBank(clock) && { TimeControl: `${clock.initialSeconds}+${clock.incrementSeconds}` }),
  };
}

const tagLine = ([name, value]: [string, string]): string =>
  `[${name} "${value.replace(/["\\]/g, '\\$&')}"]`;

function moveWords({ seat, san, number }: Moved, index: number): string {
  if (seat === 0) return `${number}. ${san}`;
  return index === 0 ? `${number}... ${san}` : san;
}

function wrapped(words: readonly string[]): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of words) {
    if (line !== '' && line.length + 1 + word.length > MAX_LINE_LENGTH) {
      lines.push(line);
      line = '';
    }
    line += line === '' ? word : ` ${word}`;
  }
  return [...lines, line];
}

export const pgnFormat: FileWriter<PgnOptions> = {
  name: 'pgn',
  mediaType: 'application/x-chess-pgn',
  write(log) {
    const tags = Object.entries(tagsOf(log)).map(tagLine);
    const moves = log.events.filter(isMoved).map(moveWords);
    const movetext = wrapped([...moves, pgnResultOf(log.outcome)]);
    // The empty line at the end lets exports be joined into one file.
    return `${tags.join('\n')}\n\n${movetext.join('\n')}\n\n`;
  },
};
