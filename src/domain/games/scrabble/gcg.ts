// GCG, the record of a game that Scrabble programs read.
import type { FileWriter, GameLog } from '../../core/file-writer.js';
import { coordinatesOf, EMPTY, stepped, tilesOn } from './board.js';
import type { Event, Played, RacksCounted } from './events.js';
import type { Options } from './schemas.js';
import { sorted, tilesOf } from './tiles.js';

type Nicknames = readonly string[];

const onOneLine = (text: string): string => text.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();

/** Turns name their player by one word, which ends at a colon and is nobody else's. */
function nicknamesOf(names: readonly string[]): string[] {
  const plain = names.map((name) => name.replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, '_') || 'player');
  return new Set(plain).size === plain.length
    ? plain
    : plain.map((nickname, seat) => `${nickname}_${seat + 1}`);
}

/** The main word, with a dot for each tile that was there before. */
const newLetters = (event: Played): string =>
  Array.from(event.word, (letter, index) => {
    const { row, column } = stepped(event, event.direction, index);
    const isNew = event.squares.some((square) => square.row === row && square.column === column);
    return isNew ? letter : EMPTY;
  }).join('');

function endLines({ wentOut, racks, adjustments, scores }: RacksCounted, who: Nicknames): string[] {
  const losses = racks.flatMap((rack, seat) =>
    rack === ''
      ? []
      : [`>${who[seat]}: ${rack} (${rack}) -${Math.abs(adjustments[seat] ?? 0)} ${scores[seat]}`],
  );
  if (wentOut === null) return losses;
  const gain = `(${sorted(racks.join(''))}) +${adjustments[wentOut]} ${scores[wentOut]}`;
  return [`>${who[wentOut]}: ${gain}`, ...losses];
}

function linesOf(event: Event, who: Nicknames): string[] {
  if (event.type === 'dealt') return [];
  if (event.type === 'racks-counted') return endLines(event, who);
  if (event.type === 'resigned') return [`#note ${who[event.seat]} resigns`];
  const turn = (rack: string, action: string, score: number): string[] => [
    `>${who[event.seat]}: ${rack} ${action} +${score} ${event.scores[event.seat]}`,
  ];
  if (event.type === 'passed') return turn(event.rack ?? '', '-', 0);
  if (event.type === 'exchanged')
    return turn(event.rack ?? '', `-${event.tiles ?? event.count}`, 0);
  const letters = newLetters(event);
  // Of a hidden rack, the tiles that were played are all that is known.
  const rack = event.rack ?? sorted(tilesOf(letters));
  return turn(rack, `${coordinatesOf(event, event.direction)} ${letters}`, event.score);
}

/** The format has no way to set up a board. */
const presetLines = ({ preset }: Options): string[] =>
  preset?.board === undefined || tilesOn(preset.board) === ''
    ? []
    : [`#description Started from the board ${preset.board.join('/')}`];

function write({ id, names, options, events }: GameLog<Options, Event>): string {
  const who = nicknamesOf(names);
  return [
    '#character-encoding UTF-8',
    ...names.map((name, seat) => `#player${seat + 1} ${who[seat]} ${onOneLine(name)}`),
    `#id parlour ${id}`,
    ...presetLines(options),
    ...events.flatMap((event) => linesOf(event, who)),
    '',
  ].join('\n');
}

export const gcg: FileWriter<Options, Event> = {
  name: 'gcg',
  mediaType: 'text/plain',
  // Readers refuse a turn without a rack. At the end the seed is public, and tells every draw.
  showsSecretsOnceOver: true,
  write,
};
