import {
  ParlourError,
  type Game,
  type ParlourClient,
  type SeatedGame,
  type Update,
} from '../../client/index.js';
import type { ConsoleGame, Move } from '../games/console-game.js';
import { isNetworkFailure } from '../network-failure.js';
import type { Terminal } from '../terminal.js';
import { entryLines, namesAt } from './entry-lines.js';

// Refusals which mean that entries we have not seen yet are on their way.
const OVERTAKEN = new Set(['stale-version', 'not-your-turn', 'game-over']);

export const TAKEBACK = /^\/takeback(?:\s+(accept|decline))?$/i;

/** The turns of this console's seats: shows each entry, asks for a move, and plays it on the turn it was meant for. */
export class Turns {
  readonly #client: ParlourClient;
  readonly #terminal: Terminal;
  readonly #consoleGame: ConsoleGame;
  readonly #seated: SeatedGame;
  #game: Game;
  /** Nothing is asked until the stream has come this far. */
  #awaitedVersion = 0;
  /** A move that another entry got ahead of. It is sent again if its turn is still open. */
  #overtaken: Move | null = null;
  /** Time ran out at a prompt, so the next line may be the answer to that prompt. */
  #isAnswerLate = false;

  constructor(
    client: ParlourClient,
    terminal: Terminal,
    consoleGame: ConsoleGame,
    seated: SeatedGame,
  ) {
    this.#client = client;
    this.#terminal = terminal;
    this.#consoleGame = consoleGame;
    this.#seated = seated;
    this.#game = seated;
  }

  /** As of the last entry shown. */
  get game(): Game {
    return this.#game;
  }

  get isAsking(): boolean {
    return this.#isToAct && this.#game.version >= this.#awaitedVersion;
  }

  /** Whether the opponent waits to hear if they may take a move back. */
  get owesAnswer(): boolean {
    const { takebackAskedBy: askedBy, you, version } = this.#game;
    return (
      askedBy !== undefined && !you?.seats.includes(askedBy) && version >= this.#awaitedVersion
    );
  }

  get #isToAct(): boolean {
    const { you, toAct } = this.#game;
    return you !== null && toAct.includes(you.seat);
  }

  get #question(): string {
    const { you } = this.#game;
    const prompt = this.#consoleGame.prompt(this.#game);
    return you && you.seats.length > 1 ? `${namesAt(this.#game)[you.seat]}: ${prompt}` : prompt;
  }

  isMoveWord(line: string): boolean {
    return this.#consoleGame.isMoveWord?.(line) ?? false;
  }

  /** Says what the game is waiting for, or how it ended. */
  prompt(): void {
    const game = this.#game;
    if (game.version < this.#awaitedVersion) return;
    if (game.status === 'waiting') this.#terminal.say(game.message);
    else if (game.outcome !== null)
      this.#terminal.say(...this.#consoleGame.position(game), game.message);
    else if (this.owesAnswer) this.#terminal.say('Type /takeback accept or /takeback decline:');
    else if (!this.#isToAct) {
      const names = namesAt(game);
      this.#terminal.say(`Waiting for ${game.toAct.map((seat) => names[seat]).join(' and ')}`);
    } else if (this.#isAnswerLate) this.#terminal.say('Press Enter to play on:');
    else this.#terminal.say(...this.#consoleGame.position(game), this.#question);
  }

  async see(update: Update): Promise<void> {
    const { entry, game } = update;
    const isOwn = entry.seat === this.#game.you?.seat;
    if (isOwn && entry.kind === 'timeout' && this.isAsking) this.#isAnswerLate = true;
    this.#terminal.say(...entryLines(this.#consoleGame, update, this.#game));
    this.#game = game;

    const move = this.#overtaken;
    this.#overtaken = null;
    if (move !== null && !isOwn && this.#isToAct && entry.kind !== 'takeback')
      return this.#send(move);
    if (move !== null && entry.kind !== 'move')
      this.#terminal.say('Your answer came too late, and was not played.');
    this.prompt();
  }

  async answer(line: string): Promise<void> {
    const isMoveWord = this.isMoveWord(line);
    if (/^(\/?hint|\?)$/i.test(line) && !isMoveWord) return this.#hint();
    if (/^\/?resign$/i.test(line) && !isMoveWord)
      return this.#write(() => this.#client.quit(this.#seated, { seat: this.#game.you?.seat }));
    if (/^\/call-?off$/i.test(line)) return this.#write(() => this.#client.callOff(this.#seated));
    const takeback = TAKEBACK.exec(line.toLowerCase());
    if (takeback !== null) {
      const answer = takeback[1] as 'accept' | 'decline' | undefined;
      return this.#write(() => this.#client.takeback(this.#seated, { answer }));
    }
    const move =
      this.isAsking && !this.#isAnswerLate ? this.#consoleGame.readMove(line, this.#game) : null;
    if (move !== null) return this.#send(move);
    const reply =
      this.isAsking && !this.#isAnswerLate && this.#consoleGame.reply?.(line, this.#game);
    if (reply) return this.#terminal.say(...reply, this.#question);
    if (line !== '' && this.#isAnswerLate)
      this.#terminal.say('Your answer came too late, and was not played.');
    else if (line !== '' && !this.isAsking) this.#terminal.say('It is not your turn.');
    else if (line !== '')
      this.#terminal.say('That is not a move. Answer as the prompt says, or n to quit.');
    this.#isAnswerLate = false;
    this.prompt();
  }

  async #hint(): Promise<void> {
    const signal = this.#terminal.interrupted;
    try {
      const { move, reason } = await this.#client.hint(this.#seated, { signal });
      this.#terminal.say(`Hint: ${this.#consoleGame.moveText(move)}. ${reason}`);
    } catch (error) {
      this.#explain(error);
    }
    if (this.isAsking) this.#terminal.say(this.#question);
  }

  /** For a write that is not a move. */
  async #write(send: () => Promise<Game>): Promise<void> {
    try {
      this.#awaitedVersion = (await send()).version;
    } catch (error) {
      this.#explain(error);
    }
  }

  #explain(error: unknown): void {
    if (this.#terminal.interrupted.aborted) return;
    if (error instanceof ParlourError) this.#terminal.say(error.message);
    else if (isNetworkFailure(error)) this.#terminal.say('The server did not answer.');
    else throw error;
  }

  async #send(move: Move): Promise<void> {
    const expectedVersion = this.#game.version;
    const signal = this.#terminal.interrupted;
    try {
      const game = await this.#client.move(this.#seated, { move, expectedVersion }, { signal });
      this.#awaitedVersion = game.version;
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof ParlourError && OVERTAKEN.has(error.code)) {
        this.#overtaken = move;
        this.#awaitedVersion = expectedVersion + 1;
        return;
      }
      // The server's own words name a field of its answer, which is no help at a console.
      if (error instanceof ParlourError && error.reason === 'not-offered')
        this.#terminal.say('This move cannot be made now. /moves lists those that can.');
      else this.#explain(error);
      this.#terminal.say(this.#question);
    }
  }
}
