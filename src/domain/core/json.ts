// Plain JSON values, which are all that a game may hand over.

type Fields = Readonly<Record<string, unknown>>;

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null;

/** Freezes in depth. A frozen part is taken to be frozen throughout. */
export function frozen<Value>(value: Value): Value {
  if (isObject(value) && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** For a value that others hold too, and may go on changing. */
export const frozenCopy = <Value>(value: Value): Value => frozen(structuredClone(value));

function kindOf(value: unknown): string {
  if (value === undefined || typeof value === 'number') return String(value);
  return `a ${isObject(value) ? value.constructor.name : typeof value}`;
}

const isPlain = (value: object): boolean => {
  const prototype: unknown = Object.getPrototypeOf(value);
  // Not compared with Object.prototype, of which a test runner's sandbox has its own.
  return prototype === null || Object.getPrototypeOf(prototype) === null;
};

/** A frozen copy, as storing would give it back. Calls `reject` for a part that storing would change. */
export function jsonCopy(root: unknown, name: string, reject: (cause: string) => never): unknown {
  // The way down to the part in hand. Every listed move comes through here, so no path is spelt out in vain.
  const within: object[] = [];
  const path: (string | number)[] = [name];
  const refuse = (flaw: string): never => reject(`${path.join('.')} ${flaw}`);

  function copyAt(key: string | number, value: unknown): unknown {
    path.push(key);
    const copied = copy(value);
    path.pop();
    return copied;
  }

  function copyFields(fields: Fields): Fields {
    // A spread, so that a field named __proto__ stays a field.
    const copied: Record<string, unknown> = { ...fields };
    for (const key of Object.keys(copied)) {
      if (copied[key] === undefined) delete copied[key];
      else copied[key] = copyAt(key, copied[key]);
    }
    return copied;
  }

  function copy(value: unknown): unknown {
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    // Adding 0 turns −0 into 0, as JSON does.
    if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
    if (!isObject(value) || !(Array.isArray(value) || isPlain(value)))
      return refuse(`is ${kindOf(value)}`);
    if (within.includes(value)) return refuse('contains itself');

    within.push(value);
    const copied = Array.isArray(value)
      ? [...value].map((item, index) => copyAt(index, item))
      : copyFields(value);
    within.pop();
    return Object.freeze(copied);
  }

  return copy(root);
}

export function isSameJson(one: unknown, other: unknown): boolean {
  if (!isObject(one) || !isObject(other)) return one === other;
  const keys = Object.keys(one);
  return (
    Array.isArray(one) === Array.isArray(other) &&
    keys.length === Object.keys(other).length &&
    keys.every((key) => isSameJson(one[key], other[key]))
  );
}

/** The path to the first part in which two values differ. Null if they are the same. */
export function differenceOf(one: unknown, other: unknown): string[] | null {
  if (isSameJson(one, other)) return null;
  if (!isObject(one) || !isObject(other)) return [];
  const key = Object.keys({ ...one, ...other }).find((name) => !isSameJson(one[name], other[name]));
  return key === undefined ? [] : [key, ...(differenceOf(one[key], other[key]) ?? [])];
}

/** The path of a field that `value` has and `kept` lacks, if there is one. */
export function droppedField(value: unknown, kept: unknown): string | null {
  if (!isObject(value) || !isObject(kept)) return null;
  for (const key of Object.keys(value)) {
    if (!Object.hasOwn(kept, key)) return key;
    const inner = droppedField(value[key], kept[key]);
    if (inner !== null) return `${key}.${inner}`;
  }
  return null;
}
