import type { ParlourClient } from '../client/index.js';
import { consoleGameOf } from './games/catalog.js';
import { namesAt } from './live/entry-lines.js';

export async function printReview(client: ParlourClient, id: string): Promise<void> {
  const game = await client.game(id);
  const consoleGame = consoleGameOf(game.type);
  const names = namesAt(game);
  for await (const { number, seat, played, best, mark, comment } of client.review(id)) {
    console.log(
      `${number}. ${names[seat]}: ${consoleGame.moveText(played.move)} (${played.verdict})`,
    );
    if (mark === null) continue;
    const better = `Better was ${consoleGame.moveText(best.move)} (${best.verdict}).`;
    console.log(`   ${[`${mark.toUpperCase()}.`, comment ?? [], better].flat().join(' ')}`);
  }
  console.log(game.message);
}
