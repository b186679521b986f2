// The two reference games of the dice rules, John against Tom.
export const GAME_A = [
  [
    [5, 4],
    [6, 2],
  ],
  [
    [2, 4],
    [6, 1],
  ],
  [
    [4, 3],
    [2, 3],
  ],
];

export const GAME_B = [
  [
    [6, 1],
    [1, 3],
  ],
  [
    [3, 3],
    [6, 6],
  ],
  [
    [2, 3],
    [2, 4],
  ],
];
