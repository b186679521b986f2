// What a written game's tags mean for the game that is made of it.
import type { Fault } from '../../../core/file-format.js';
import type { Rules } from '../../../core/rules.js';
import { fenTagOf } from './fen-tag.js';
import { seatNamesOf } from './names.js';
import { quoted, type WrittenGame } from './read.js';
import { isKeptTag, MAX_TAG_LENGTH, MAX_TAGS, type Tags } from './tags.js';

type Header = Readonly<{ names: readonly string[]; options: unknown }>;

/** Filled in, or an export would give the day of the import as the day of the game. */
const UNKNOWN_ROSTER: Tags = {
  Event: '?',
  Site: '?',
  Date: '????.??.??',
  Round: '?',
  White: '?',
  Black: '?',
};

const STANDARD_CHESS = /^(|\?|standard|normal|chess|classical|from position)$/i;

const oneLine = (value: string): string =>
  value
    .slice(0, MAX_TAG_LENGTH)
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu, ' ')
    .trim();

function keptTags(written: WrittenGame['tags']): Tags {
  const kept = new Map(Object.entries(UNKNOWN_ROSTER));
  for (const [name, value] of written) {
    if (kept.has(name) || (kept.size < MAX_TAGS && isKeptTag(name))) kept.set(name, oneLine(value));
  }
  return Object.fromEntries(kept);
}

export function headerOf(rules: Rules, written: WrittenGame): Header | Fault {
  const { line } = written;
  const variant = written.tags.get('Variant')?.trim() ?? '';
  if (!STANDARD_CHESS.test(variant))
    return { line, fault: `Its variant is ${quoted(variant)}. Only standard chess is imported.` };

  const tags = keptTags(written.tags);
  const { fen } = fenTagOf(written);
  const options = rules.schemas.options.safeParse({ ...(fen && { preset: { fen } }), tags });
  if (options.success) return { names: seatNamesOf(tags), options: options.data };
  return { line, fault: `Its FEN tag cannot be played from. ${options.error.issues[0]?.message}` };
}
