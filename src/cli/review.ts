import type { ParlourClient } from '../client/index.js';
import { consoleGameOf } from './games/catalog.js';
import { namesAt } from './live/entry-lines.js';

export async function printReview(client: ParlourClient, id: string): Promise<void> {
  const game = await client.game(id);
  const consoleGame = consoleGameOf(game.type);
  const names = namesAt(game);
  const turningPoint = await client.turningPoint(id);
  if (turningPoint !== null) console.log(`${turningPoint.text}\n`);
  for await (const { seat, label, played, best, mark, comment } of client.review(id)) {
    const move = label ?? consoleGame.moveText(played.move);
    console.log(`${names[seat]}, ${move}: ${played.verdict}`);
    if (mark === null) continue;
    // A board game's comment has named the better move already.
    const better =
      label === undefined ? `Better was ${consoleGame.moveText(best.move)}` : 'The better move';
    const verdict = `${better}: ${best.verdict}.`;
    console.log(`   ${[`${mark.toUpperCase()}.`, comment ?? [], verdict].flat().join(' ')}`);
  }
  console.log(game.message);
}
