/** The rules for somebody who has never played. */
export const DESCRIPTION: string = [
  "Chess by FIDE's laws. The first seat is White, and starts. You win by checkmate: the other " +
    'king is attacked, and no move saves it. No move may leave your own king attacked.',
  'The king moves one square in any direction. The rook moves any distance along a row or a ' +
    'column, the bishop along a diagonal, and the queen either way. The knight goes two squares ' +
    'one way and one to the side, and is the only piece that jumps. A piece takes another by ' +
    'moving to its square.',
  'A pawn moves one square forward, or two from where it starts, and takes one square diagonally ' +
    'forward. Promotion: on the last row it becomes a queen, rook, bishop or knight. En passant: ' +
    'a pawn that has just moved two squares can be taken by a pawn beside it, as if it had moved one.',
  'Castling: move the king two squares towards a rook, which lands on the square that the king ' +
    'crossed. Neither may have moved before, nothing may stand between them, and the king may not ' +
    'start on, cross or end on an attacked square.',
  'It is a draw if the side to move has no move and is not in check (stalemate), if too few pieces ' +
    'are left to mate, if a position occurs five times, or after 75 moves without a capture or ' +
    'pawn move. A player can claim a draw at three times or 50 moves, or offer one. Running out of ' +
    'time loses, unless the opponent has nothing to mate with.',
].join('\n\n');
