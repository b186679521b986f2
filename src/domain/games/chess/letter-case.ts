// What a move may mean when its capitals cannot be trusted. Only "b" is both a piece and a file.

const PIECE_MOVE = /^[kqrbnp][a-h]?[1-8]?[-x:]?[a-h][1-8]/;
/** A pawn's file without a capture sign does not count, or a mistaken Bb4 would push the b-pawn. */
const MOVE_WITHOUT_PIECE = /^([a-h][x:]|[a-h][1-8][-x:]?)?[a-h][1-8]/;

/** The spellings of `text` in which a piece is a capital and a square is not. */
export function recased(text: string): string[] {
  const lower = text.toLowerCase();
  return [
    ...(MOVE_WITHOUT_PIECE.test(lower) ? [lower] : []),
    ...(PIECE_MOVE.test(lower) ? [lower.charAt(0).toUpperCase() + lower.slice(1)] : []),
  ];
}
