import type { ParlourClient } from '../client/index.js';
import { roundLines } from '../domain/games/dice/notation.js';
import { askNames } from './ask-names.js';
import type { GameOf } from './games/console-game.js';
import { rollQuestion } from './games/dice.js';
import type { Terminal } from './terminal.js';

async function playGame(client: ParlourClient, terminal: Terminal, names: string[]): Promise<void> {
  const created = await client.createGame({ players: names });
  let game = created as GameOf<'dice'>;
  while (game.outcome === null) {
    if (!(await terminal.confirm(rollQuestion(game)))) {
      await client.quit(created);
      return;
    }
    game = (await client.roll(created)) as GameOf<'dice'>;
    const { lastRound } = game.state;
    terminal.say(...(lastRound ? roundLines(lastRound, names) : []), game.message);
  }
}

export async function playDice(client: ParlourClient, terminal: Terminal): Promise<void> {
  terminal.say('Welcome to the Dice Roller application');
  const names = await askNames(terminal, 2);
  if (names !== null) await playGame(client, terminal, names);
}
