// Position editors often leave castling rights, an en passant square or counters that do not fit the pieces.
import { CASTLINGS, squareName, WHITE, type Castling } from '../board/pieces.js';
import { fenProblem } from '../fen.js';
import type { WrittenGame } from './read.js';

type FenTag = Readonly<{ fen: string | undefined; warnings: readonly string[] }>;

/** Chess960 programs name a right by its rook's file, as in "HAha". */
function isNamedIn(rights: string, { letter, colour, rook }: Castling): boolean {
  const file = squareName(rook).charAt(0);
  return rights.includes(letter) || rights.includes(colour === WHITE ? file.toUpperCase() : file);
}

/** Null where the pieces or the side to move are at fault, which nothing can mend. */
function mended(fen: string): string | null {
  const [placement, turn, rights = '', passant = '-', quietPlies = '0', moveNumber = '1'] =
    fen.split(/\s+/);
  const fits = (rest: string): boolean => fenProblem(`${placement} ${turn} ${rest}`) === null;
  if (!fits('- -')) return null;
  const kept = CASTLINGS.filter((each) => isNamedIn(rights, each) && fits(`${each.letter} -`));
  return [
    placement,
    turn,
    kept.map(({ letter }) => letter).join('') || '-',
    fits(`- ${passant}`) ? passant : '-',
    fits(`- - ${quietPlies}`) ? quietPlies : '0',
    fits(`- - 0 ${moveNumber}`) ? moveNumber : '1',
  ].join(' ');
}

/** The position that a game starts from, if it has a tag for one. */
export function fenTagOf({ tags }: WrittenGame): FenTag {
  const written = tags.get('FEN')?.trim();
  const problem = written ? fenProblem(written) : null;
  const fen = written && problem !== null ? mended(written) : null;
  if (fen === null) return { fen: written, warnings: [] };
  return { fen, warnings: [`Its FEN tag is read as "${fen}". ${problem}`] };
}
