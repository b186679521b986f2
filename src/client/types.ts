/* oxlint-disable typescript/no-redundant-type-constituents -- `Own…` is never only until a program declares a game. */
import type { OwnEvent, OwnGame, OwnOrder, Widened } from './own-games.js';
import type { components, operations } from './schema.js';

type Schemas = components['schemas'];

export type Game = Schemas['Game'] | OwnGame;
export type GameWithToken = Game & { token: string };
export type NewGame = Schemas['NewGameInput'] | OwnOrder<Schemas['NewTicTacToeGameInput']>;
export type SeatedGame = Game & { token?: string };
export type NewMatch = Schemas['NewMatchInput'] | OwnOrder<Schemas['NewTicTacToeMatchInput']>;
export type ChatLine = Schemas['ChatLine'];
export type Block = Schemas['Block'];
export type Report = Schemas['Report'];
export type Reported = Schemas['Reported'];
export type Presence = Schemas['Presence'];
export type Session = Schemas['Session'];
export type Profile = Schemas['Profile'];
export type AdminPlayer = Schemas['AdminPlayer'];
export type AdminLogLine = Schemas['AdminLogLine'];
export type ApiKey = Schemas['ApiKey'];
export type CreatedApiKey = Schemas['CreatedApiKey'];
export type Access = Schemas['Access'];
export type Invitation = Schemas['Invitation'];
export type CreatedInvitation = Schemas['CreatedInvitation'];
export type Webhook = Schemas['Webhook'];
export type CreatedWebhook = Schemas['CreatedWebhook'];
export type WebhookDelivery = Schemas['WebhookDelivery'];
export type AccountEvent = Schemas['FeedItem'];
export type LedgerLine = Schemas['LedgerLine'];
export type AvatarStyle = Schemas['AvatarStyle'];
export type Entry = Widened<Omit<Schemas['Entry'], 'events'>> & {
  events: (Schemas['Entry']['events'][number] | OwnEvent)[];
};
export type Round = Schemas['Round'];
export type Hint = Schemas['Hint'];
export type ReviewedMove = Schemas['ReviewedMove'];
export type TurningPoint = Schemas['TurningPoint'];
export type Preview = Schemas['Preview'];
export type Dictionary =
  operations['listDictionaries']['responses'][200]['content']['application/json']['items'][number];
export type Imported = Schemas['Import'];
export type GameType = Schemas['GameType'];
export type Player = Schemas['Player'];
export type DiceStats = Schemas['DiceStats'];
export type Stats = Schemas['Stats'];
export type HeadToHead = Schemas['HeadToHead'];
export type LeaderboardRow = Schemas['LeaderboardRow'];
export type Tournament = Schemas['Tournament'];
export type CreatedTournament = Schemas['CreatedTournament'];
export type JoinedTournament = Schemas['JoinedTournament'];
export type NewTournament =
  Schemas['NewTournamentInput'] | OwnOrder<Schemas['NewTicTacToeTournamentInput']>;
export type Entrant = Schemas['Entrant'];
export type TournamentRound = Schemas['TournamentRound'];
export type Pairing = Schemas['Pairing'];
export type PairingGame = Pairing['games'][number];
export type Standing = Schemas['Standing'];
export type Standings = Schemas['Standings'];
export type Health = Schemas['Health'];
export type Problem = Schemas['Problem'];

/** The query of an operation, by its id in OpenAPI. */
export type QueryOf<Name extends keyof operations> = Widened<
  NonNullable<operations[Name]['parameters']['query']>
>;

/** The JSON body of an operation, by its id in OpenAPI. */
export type BodyOf<Name extends keyof operations> =
  NonNullable<operations[Name]['requestBody']> extends {
    content: { 'application/json': infer Body };
  }
    ? Widened<Body>
    : never;

/**
 * A game to act on: its id, or its id and a token, as a create gives them. One who has yet to join
 * a private game has its `invitation` instead. With `spectate`, reads show what a spectator sees.
 */
export type GameRef =
  string | Readonly<{ id: string; token?: string; invitation?: string; spectate?: boolean }>;

/** A tournament to act on: its id, or its id and a token, as a create or a join gives them. */
export type TournamentRef = GameRef;

/** An entry, and the game as of that entry. */
export type Update = Readonly<{ entry: Entry; game: Game }>;

export type Abortable = Readonly<{ signal?: AbortSignal }>;

/** `seat` chooses whose view the answer is. The seat that acts is named in the body. */
export type ViewOptions = Abortable & Readonly<{ seat?: number }>;

export type ConnectionChange =
  | Readonly<{ state: 'connected' }>
  | Readonly<{ state: 'reconnecting'; cause: unknown; retryInMs: number }>;

export type LiveOptions = Abortable &
  Readonly<{
    /** The number of the last entry, or chat line, that the caller has seen. */
    after?: number;
    /** Called on connecting, and on each failure before the pause that follows it. */
    onConnection?: (change: ConnectionChange) => void;
  }>;

export type ChatOptions = LiveOptions &
  Readonly<{
    /** Called with the numbers of all removed lines: at first if there are any, and at each removal. */
    onRemoved?: (numbers: readonly number[]) => void;
  }>;

export type FollowOptions = LiveOptions & ViewOptions;
