// Checks a game's dice from what the public API shows, trusting no verdict of the server's.
import type { Entry, Game, ParlourClient, Round } from '../client/index.js';
import { dice } from '../domain/games/dice/rules.js';
import type { Event } from '../domain/games/dice/schemas.js';
import { commitmentOf, randomFor } from '../domain/core/random.js';
import { isRefusal } from '../domain/core/rules.js';
import { CommandError } from './command-error.js';
import type { GameOf } from './games/console-game.js';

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

/** The server shows something that the seed does not give. */
export class NotVerified extends CommandError {}

/** There is nothing to check in the game, or not yet. */
export class Unverifiable extends CommandError {}

const failure = (cause: string): NotVerified => new NotVerified(`NOT VERIFIED: ${cause}`);

/** Whether the server shows what was expected. It may show more fields, as later releases do. */
function shows(shown: unknown, expected: unknown): boolean {
  if (typeof expected !== 'object' || expected === null) return shown === expected;
  if (typeof shown !== 'object' || shown === null) return false;
  const fields = Array.isArray(expected) ? [...expected.keys(), 'length'] : Object.keys(expected);
  return fields.every((field) => shows(Reflect.get(shown, field), Reflect.get(expected, field)));
}

/** Plays the game again from its seed, and gives what happened in it. */
async function replay(
  game: GameOf<'dice'>,
  seed: string,
  entries: AsyncIterable<Entry>,
): Promise<Event[]> {
  let { state } = dice.setup(game.options, game.players.length, randomFor(seed, 0, null));
  let expectedNumber = 0;
  const happened: Event[] = [];
  for await (const { number, seat, move, entropy, events } of entries) {
    if (number !== expectedNumber)
      throw failure(`entry ${expectedNumber} is missing from the history.`);
    expectedNumber += 1;
    // Until the last seat is taken, entries only say who sits where.
    if (seat === null || (move === null && events.length === 0)) continue;

    const turn = dice.status(state);
    const isRoll = move !== null;
    if (!('toAct' in turn) || (isRoll && !turn.toAct.includes(seat)))
      throw failure(`entry ${number} is out of turn.`);
    const random = randomFor(seed, number, entropy);
    const step = isRoll
      ? dice.apply(state, seat, { type: 'roll' }, random)
      : dice.leave(state, seat, random);
    if (isRefusal(step) || !shows(events, step.events)) {
      throw failure(`entry ${number} does not show the dice that the seed gives.`);
    }
    state = step.state;
    happened.push(...step.events);
  }

  const turn = dice.status(state);
  const outcome = 'outcome' in turn ? turn.outcome : { result: 'none' };
  if (!shows(game, { version: expectedNumber - 1, state: { scores: state.scores }, outcome })) {
    throw failure("the game's scores or result do not follow from its history.");
  }
  return happened;
}

async function checkRounds(rounds: AsyncIterator<Round>, events: readonly Event[]): Promise<void> {
  for (const { round, dice: pairs, scores } of events.filter(
    (event) => event.type === 'round-ended',
  )) {
    if (!shows(await rounds.next(), { value: { round, dice: pairs, scores } })) {
      throw failure(`round ${round} is listed otherwise than the history has it.`);
    }
  }
  if (!(await rounds.next()).done) throw failure('more rounds are listed than the history has.');
}

/** Gives the number of rolls, all of which the seed gives. `noted` is a commitment from before. */
export async function checkGame(
  client: ParlourClient,
  game: Game,
  noted?: string,
): Promise<number> {
  if (game.type !== 'dice')
    throw new Unverifiable(`This is a game of ${game.type}, and only dice can be verified here.`);
  const { seed, commitment } = game.fairness;
  if (seed === null) throw new Unverifiable('This game is not over, so its seed is still secret.');
  if (game.options.dice === 'manual')
    throw new Unverifiable("This game's dice were typed in, so there is nothing to verify.");
  if (noted !== undefined && noted.trim().toLowerCase() !== commitment) {
    throw failure('the game now shows another commitment than the one you gave.');
  }
  if (commitmentOf(seed) !== commitment) throw failure('the seed does not hash to the commitment.');

  const events = await replay(game, seed, client.history(game.id, { limit: 500 }));
  await checkRounds(client.rounds(game.id, { limit: 500 }), events);
  return events.filter(({ type }) => type === 'rolled').length;
}

export async function verify(
  client: ParlourClient,
  id: string | undefined,
  noted: string | undefined,
): Promise<void> {
  if (noted !== undefined && !/^[\da-f]{64}$/i.test(noted.trim())) {
    throw new CommandError('A commitment is 64 hex digits. Check that it was copied whole.');
  }
  const game = id === undefined ? await latestFinished(client) : await client.game(id);
  const rolls = await checkGame(client, game, noted);
  console.log(`Game ${game.id}: ${game.message}`);
  console.log(`Commitment ${game.fairness.commitment}`);
  console.log(`Verified: the seed matches the commitment, and gives all ${rolls} rolls.`);
}
