export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS = 512;
export const MAX_GAMES_PER_PAIRING = 1000;
export const MAX_TOURNAMENT_GAMES = 20_000;
export const MAX_SWISS_ROUNDS = 50;

/** Even, so that each side of a tied knockout pairing may have seat 0 equally often. */
export const MAX_PLAY_OFF_GAMES = 4;
