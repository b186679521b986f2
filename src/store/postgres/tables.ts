import type pg from 'pg';
import type { Prisma } from '../generated/client.js';

// Parents come before their children, and the rows that all nodes update come last, so that they
// are locked for the shortest time. As a record, it cannot leave out a model.
const IN_ORDER: Readonly<Record<Prisma.ModelName, true>> = {
  Secret: true,
  Player: true,
  Account: true,
  Session: true,
  ApiKey: true,
  SignUpCode: true,
  AdminAct: true,
  Ban: true,
  Renaming: true,
  Block: true,
  Report: true,
  Webhook: true,
  WebhookAttempt: true,
  Tournament: true,
  AccountTournament: true,
  Game: true,
  Entry: true,
  ChatLine: true,
  Receipt: true,
  Seat: true,
  Departure: true,
  AccountGame: true,
  GameTag: true,
  TournamentGame: true,
  Turn: true,
  Roll: true,
  Offer: true,
  Invitation: true,
  Deadline: true,
  AwaitedSeat: true,
  BotTurn: true,
  BotGame: true,
  Review: true,
  LongGame: true,
  PruneMark: true,
  LedgerLine: true,
  Rating: true,
  Tally: true,
  UnrankedTally: true,
  HeadToHead: true,
  TournamentCount: true,
  TournamentLine: true,
  EventCount: true,
  Event: true,
  GameCount: true,
  Uptime: true,
};

/** The order in which tables are written. */
export const TABLES: readonly string[] = Object.keys(IN_ORDER);

export const TIMESTAMP = 'timestamp without time zone';

export type ColumnTypes = (table: string, column: string) => string;

export async function readColumnTypes(client: pg.Client): Promise<ColumnTypes> {
  const { rows } = await client.query<{ name: string; type: string }>(
    `SELECT table_name || '.' || column_name AS name, data_type AS type
     FROM information_schema.columns WHERE table_schema = current_schema()`,
  );
  const types = new Map(rows.map(({ name, type }) => [name, type]));
  return (table, column) => types.get(`${table}.${column}`) ?? 'text';
}
