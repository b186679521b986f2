import type { Command } from 'commander';
import type { Game, ParlourClient, QueryOf } from '../../client/index.js';
import { findPlayer, findPlayerId, titleOf } from './find-player.js';
import {
  asAdmin,
  confirm,
  finalCommand,
  listCommand,
  printList,
  say,
  timeCell,
  type FinalFlags,
  type ListFlags,
} from './remote.js';

type GameFlags = ListFlags & Pick<QueryOf<'listAdminGames'>, 'type' | 'status' | 'player'>;

const namesIn = ({ players }: Game): string =>
  players.map((player) => (player.kind === 'open' ? '(open)' : player.name)).join(', ');

const cellsOf = (game: Game): string[] => [
  game.id,
  timeCell(game.createdAt),
  game.status.padEnd(9),
  game.visibility.padEnd(8),
  game.type.padEnd(16),
  namesIn(game),
];

const games = (count: number): string => `${count} ${count === 1 ? 'game' : 'games'}`;

function showProgress(count: number): void {
  if (process.stderr.isTTY) process.stderr.write(`${games(count)} so far\r`);
}

async function gameTitle(client: ParlourClient, id: string, { yes }: FinalFlags): Promise<string> {
  // A game that cannot be shown, or a key that cannot read, must not keep it from being removed.
  const game = yes ? null : await client.game(id).catch(() => null);
  return game === null ? `the game ${id}` : `the ${game.type} game of ${namesIn(game)}`;
}

export function addGameCommands(admin: Command): void {
  listCommand(admin, 'games', 'find games of any visibility, newest first')
    .option('--player <player>', "one player's, by name or id")
    .option('--type <type>', 'those of this type')
    .option('--status <status>', 'waiting, active, finished or abandoned')
    .action((flags: GameFlags) =>
      asAdmin(flags, async (client) => {
        const { type, status } = flags;
        const playerId = await findPlayerId(client, flags.player);
        await printList(client.admin.games({ playerId, type, status }), flags, cellsOf);
      }),
    );

  finalCommand(admin, 'abandon <game>', 'end a game with no result').action(
    (id: string, flags: FinalFlags) =>
      asAdmin(flags, async (client) => {
        await confirm(flags, `End ${await gameTitle(client, id, flags)} with no result?`);
        await client.admin.abandonGame(id);
        say('The game is abandoned.');
      }),
  );

  finalCommand(admin, 'remove-game <game>', 'delete a game, and take it out of all records').action(
    (id: string, flags: FinalFlags) =>
      asAdmin(flags, async (client) => {
        await confirm(flags, `Remove ${await gameTitle(client, id, flags)} for good?`);
        await client.admin.removeGame(id);
        say('The game is removed.');
      }),
  );

  finalCommand(admin, 'remove-games <player>', "remove all of one player's games").action(
    (who: string, flags: FinalFlags) =>
      asAdmin(flags, async (client) => {
        const player = await findPlayer(client, who);
        await confirm(flags, `Remove all games of ${titleOf(player)} for good?`);
        const count = await client.admin.removeGamesOf(player.id, showProgress);
        say(`Removed ${games(count)} of ${player.name}.`);
      }),
  );

  finalCommand(admin, 'remove-tournament <id>', 'remove a tournament and its games').action(
    (id: string, flags: FinalFlags) =>
      asAdmin(flags, async (client) => {
        await confirm(flags, `Remove the tournament ${id} and its games for good?`);
        const count = await client.admin.removeTournament(id, showProgress);
        say(`Removed the tournament and ${games(count)}.`);
      }),
  );
}
