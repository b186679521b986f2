// Keeps the rows by which a tournament's games are listed.
import type { GameChange } from '../../domain/core/game-change.js';
import { inserter, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const addGame = inserter<Model.TournamentGame>('TournamentGame');

export const tournamentGameWrite = ({ before, game: { id, tournamentId } }: GameChange): Write =>
  before === null && tournamentId !== null ? [addGame({ tournamentId, gameId: id })] : [];
