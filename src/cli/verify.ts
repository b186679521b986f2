// Checks a game's dice from what the public API shows, trusting no verdict of the server's.
import { isDeepStrictEqual } from 'node:util';
import type { Entry, Game, ParlourClient } from '../client/index.js';
import { dice } from '../domain/dice/rules.js';
import { commitmentOf, randomFor } from '../domain/random.js';
import { isRefusal } from '../domain/rules.js';
import { CommandError } from './command-error.js';

async function latestFinished(client: ParlourClient): Promise<Game> {
  for await (const game of client.games({
    type: 'dice',
    status: 'finished',
    practice: false,
    limit: 1,
  }))
    return game;
  throw new CommandError('No dice game has finished on this server yet.');
}

const failure = (cause: string): CommandError => new CommandError(`NOT VERIFIED: ${cause}`);

/** Plays the game again from its seed, and gives the number of rolls in it. */
async function replay(game: Game, seed: string, entries: AsyncIterable<Entry>): Promise<number> {
  let { state } = dice.setup(game.options, game.players.length, randomFor(seed, 0, null));
  let expectedNumber = 0;
  let rolls = 0;
  for await (const { number, kind, seat, entropy, events } of entries) {
    if (number !== expectedNumber)
      throw failure(`entry ${expectedNumber} is missing from the history.`);
    expectedNumber += 1;
    if (seat === null) continue;

    const turn = dice.status(state);
    const isRoll = kind !== 'quit';
    if (!('toAct' in turn) || (isRoll && !turn.toAct.includes(seat)))
      throw failure(`entry ${number} is out of turn.`);
    const random = randomFor(seed, number, entropy);
    const step = isRoll
      ? dice.apply(state, seat, { type: 'roll' }, random)
      : dice.leave(state, seat, random);
    if (isRefusal(step) || !isDeepStrictEqual(step.events, events)) {
      throw failure(`entry ${number} does not show the dice that the seed gives.`);
    }
    state = step.state;
    if (isRoll) rolls += 1;
  }

  const turn = dice.status(state);
  const isOutcomeRight =
    'outcome' in turn
      ? isDeepStrictEqual(turn.outcome, game.outcome)
      : game.outcome?.result === 'none';
  if (
    expectedNumber !== game.version + 1 ||
    !isDeepStrictEqual(state.scores, game.state.scores) ||
    !isOutcomeRight
  ) {
    throw failure("the game's scores or result do not follow from its history.");
  }
  return rolls;
}

export async function verify(
  client: ParlourClient,
  id: string | undefined,
  noted: string | undefined,
): Promise<void> {
  const game = id === undefined ? await latestFinished(client) : await client.game(id);
  const { seed, commitment } = game.fairness;
  if (seed === null) throw new CommandError('This game is not over, so its seed is still secret.');
  if (game.options.dice === 'manual')
    throw new CommandError("This game's dice were typed in, so there is nothing to verify.");
  if (noted !== undefined && noted.trim().toLowerCase() !== commitment) {
    throw failure('the game now shows another commitment than the one you gave.');
  }
  if (commitmentOf(seed) !== commitment) throw failure('the seed does not hash to the commitment.');

  const rolls = await replay(game, seed, client.history(game.id, { limit: 500 }));
  console.log(`Game ${game.id}: ${game.message}`);
  console.log(`Commitment ${commitment}`);
  console.log(`Verified: the seed matches the commitment, and gives all ${rolls} rolls.`);
}
