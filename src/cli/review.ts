import type { ParlourClient } from '../client/index.js';
import { withoutControls } from '../domain/core/text.js';
import { builtInType, consoleTypeOf } from './games/catalog.js';
import { namesAt } from './live/entry-lines.js';

const say = (line: string): void => console.log(withoutControls(line));

export async function printReview(client: ParlourClient, id: string): Promise<void> {
  const game = await client.game(id);
  const { consoleGame } = await consoleTypeOf(client, game.type);
  const isBuiltIn = builtInType(game.type) !== undefined;
  const names = namesAt(game);
  const turningPoint = await client.turningPoint(id);
  if (turningPoint !== null) console.log(`${withoutControls(turningPoint.text)}\n`);
  for await (const { seat, label, played, best, mark, comment } of client.review(id)) {
    const move = label ?? consoleGame.moveText(played.move);
    say(`${names[seat]}, ${move}: ${played.verdict}`);
    if (mark === null) continue;
    // A built-in board game's comment has named the better move already.
    const better =
      label === undefined || !isBuiltIn
        ? `Better was ${consoleGame.moveText(best.move)}`
        : 'The better move';
    const verdict = `${better}: ${best.verdict}.`;
    say(`   ${[`${mark.toUpperCase()}.`, comment ?? [], verdict].flat().join(' ')}`);
  }
  const accuracy = (await client.accuracy(id))?.flatMap((percent, seat) =>
    percent === null ? [] : `${names[seat]} ${Math.round(percent)}%`,
  );
  if (accuracy?.length) say(`Accuracy: ${accuracy.join(', ')}`);
  say(game.message);
}
