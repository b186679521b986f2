export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS = 512;
export const MAX_GAMES_PER_PAIRING = 1000;
export const MAX_TOURNAMENT_GAMES = 20_000;
export const MAX_SWISS_ROUNDS = 50;

/** Even, so that each side of a tied knockout pairing may have seat 0 equally often. */
export const MAX_PLAY_OFF_GAMES = 4;

/** Those who withdrew before the start count too, since each has left lines in the log. */
export const MAX_ENTRIES: number = 4 * MAX_ENTRANTS;

export const MAX_CORRECTIONS = 1_000;

/** Open or running, for one account or address. */
export const MAX_LIVE_TOURNAMENTS = 20;

/** Without a start, or without a result. */
export const LAPSE_DAYS = 30;

export const DEFAULT_NO_SHOW_SECONDS = 300;
export const MAX_NO_SHOW_SECONDS: number = 7 * 24 * 60 * 60;

/** Of one tournament's games between bots, so that it leaves room in its organiser's share. */
export const MAX_BOT_GAMES_AT_ONCE = 16;
