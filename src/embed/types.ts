// Imports nothing of the server, whose additions to Fastify's types would reach a host's.
import type { GameType } from '../domain/core/define-game.js';
import type { GameView } from '../domain/core/view.js';

/** What `onGame` is told. `game` is as the API shows it to a spectator. */
export interface GameLifecycleEvent {
  readonly type: 'game.started' | 'game.ended';
  readonly game: GameView;
}

/** Each but `games` and `onGame` is a setting of `parlour serve`, and has its default. */
export interface ParlourOptions {
  /** Game types of one's own, made with `defineGame`. */
  readonly games?: readonly GameType[];
  /** Called once a game's start or end is stored. No request waits for it, and its failure is logged. */
  readonly onGame?: (event: GameLifecycleEvent) => unknown;
  /** `file:./data/parlour.db` by default. */
  readonly databaseUrl?: string;
  readonly logLevel?: 'fatal' | 'error' | 'warn' | 'info' | 'debug' | 'trace' | 'silent';
  /** Whose web pages may call the API. All by default. */
  readonly corsOrigins?: '*' | readonly string[];
  /** From each account, else each address. 6,000 by default, and 0 turns every rate limit off. */
  readonly rateLimitPerMinute?: number;
  /** Who may create an account: anybody by default, those with an admin's code, or nobody. */
  readonly signUps?: 'open' | 'invite' | 'closed';
  /** With `off`, creating, joining and importing need an account. */
  readonly guests?: 'on' | 'off';
  /** With `members`, all under `/v1` but signing up and in needs a token. */
  readonly reads?: 'public' | 'members';
  /** The least time that a bot's turn takes. 500 by default. */
  readonly botDelayMs?: number;
  /** For the chess level "expert" and for chess reviews. By default, `PATH` and `/usr/games` are searched. */
  readonly stockfishPath?: string;
  /** A folder of word lists for Scrabble. */
  readonly wordListsDir?: string;
  /** The bearer token that `/metrics` asks for. It asks for none by default. */
  readonly metricsToken?: string;
  /** Games are deleted so many days after their end. By default all are kept. */
  readonly keepDays?: number;
  /** Addresses and ranges that webhooks may reach although they are not public. None by default. */
  readonly webhookAllow?: readonly string[];
}

export interface ServerOptions extends ParlourOptions {
  /** 3000 by default. 0 takes any free port. */
  readonly port?: number;
  /** 127.0.0.1 by default. */
  readonly host?: string;
  /** Whose `X-Forwarded-For` is believed: nobody's by default, with true a private network's. */
  readonly trustProxy?: boolean | readonly string[];
}

export interface RunningServer {
  /** Such as `http://127.0.0.1:3000`. */
  readonly url: string;
  /** Ends streams, finishes the requests in flight and closes the database. */
  readonly close: () => Promise<void>;
}
