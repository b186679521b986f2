// Takes an answer from a game of one's own, and names the fault where it breaks the contract.
import { z } from 'zod';
import type { GameType } from '../../core/define-game.js';
import { droppedField, isObject, jsonCopy } from '../../core/json.js';
import type { Tagged } from '../../core/rules.js';
import { RulesFault, thrownText } from '../../core/rules-fault.js';

type TaggedSchema = 'move' | 'shownMove' | 'event';

/** A move or an event, before it is held to its game's schema. */
export const anyTagged: z.ZodType<Tagged> = z.looseObject({ type: z.string() });

const flagSchema = z.boolean();
const textSchema = z.string();

export class Answers {
  readonly #game: GameType;

  constructor(game: GameType) {
    this.#game = game;
  }

  fault(breach: string, options?: ErrorOptions): never {
    throw new RulesFault(this.#game.type, breach, options);
  }

  /** A frozen copy of what `member` gives. */
  of(member: string, call: () => unknown): unknown {
    let given: unknown;
    try {
      given = call();
    } catch (cause) {
      return this.#threw(member, cause);
    }
    return this.taken(member, given);
  }

  /** The same of an answer that has been given. */
  taken(member: string, given: unknown): unknown {
    if (!(given instanceof Promise)) return this.#json(member, given);
    // Left alone, its rejection would end the process.
    given.catch(() => {});
    return this.fault(`${member} must not be async`);
  }

  /** The same for a member that thinks, and so may be async. */
  async awaited(member: string, call: () => unknown): Promise<unknown> {
    let given: unknown;
    try {
      given = await call();
    } catch (cause) {
      return this.#threw(member, cause);
    }
    return this.#json(member, given);
  }

  /** `expected` says in words what `schema` takes. */
  shaped<Value>(member: string, schema: z.ZodType<Value>, expected: string, given: unknown): Value {
    const { success, data } = schema.safeParse(given);
    return success ? data : this.fault(`${member} must give ${expected}`);
  }

  /** What `member` gives, which must fit `schema`. */
  ask<Value>(
    member: string,
    schema: z.ZodType<Value>,
    expected: string,
    call: () => unknown,
  ): Value {
    return this.shaped(member, schema, expected, this.of(member, call));
  }

  flag(member: string, call: () => unknown): boolean {
    return this.ask(member, flagSchema, 'true or false', call);
  }

  text(member: string, call: () => unknown): string {
    return this.ask(member, textSchema, 'a string', call);
  }

  /** A field that no schema names may be a secret, so it is a fault and not passed over. */
  fitting(source: string, wanted: TaggedSchema | 'view', value: unknown): unknown {
    const { schemas } = this.#game;
    const name = schemas[wanted] === undefined ? 'move' : wanted;
    const { success, data, error } = (schemas[name] ?? schemas.move).safeParse(value);
    if (!success) {
      const [issue] = error.issues;
      const where = issue?.path.length ? `${issue.path.join('.')}: ` : '';
      return this.fault(`${source} does not fit schemas.${name} (${where}${issue?.message})`);
    }
    const field = droppedField(value, data);
    if (field === null) return data;
    return this.fault(`${source} has the field "${field}", which schemas.${name} does not name`);
  }

  /** As they were given: parsing would fill in defaults for what a viewer is not shown. */
  options(source: string, given: unknown): unknown {
    const fits = isObject(given) && this.#game.schemas.options?.safeParse(given).success !== false;
    return fits ? given : this.fault(`${source} must give options that fit schemas.options`);
  }

  tagged(source: string, schema: TaggedSchema, value: unknown): Tagged {
    const fitting = this.fitting(source, schema, value);
    if (isObject(fitting) && typeof fitting.type === 'string') return fitting as Tagged;
    const noun = schema === 'event' ? 'event' : 'move';
    return this.fault(`${source} gave ${JSON.stringify(value)}, but each ${noun} needs a type`);
  }

  #threw(member: string, cause: unknown): never {
    if (cause instanceof RulesFault) throw cause;
    const text = thrownText(cause);
    const hint = /read.only|not extensible|Cannot delete/.test(text)
      ? ', as it must not change what it is given'
      : '';
    return this.fault(`${member} threw "${text}"${hint}`, { cause });
  }

  #json(member: string, given: unknown): unknown {
    if (given === undefined) return this.fault(`${member} returned nothing`);
    return jsonCopy(given, `${member}()`, (cause) => this.fault(`${cause}, which is not JSON`));
  }
}
