import { statement, type Write } from '../core/statement.js';

const TABLES = ['TournamentLine', 'TournamentCount', 'AccountTournament'];

/** For a tournament that has no game left. As free SQL, the rows go in this order on PostgreSQL too. */
export const tournamentDeletionWrite = (id: string): Write => [
  ...TABLES.map((table) => statement(`DELETE FROM "${table}" WHERE "tournamentId" = ?`, id)),
  statement('DELETE FROM "Tournament" WHERE "id" = ?', id),
];
