// The tags that most files have. Their names tell a carelessly written tag from other text in brackets.

const COMMON_TAGS = [
  'Event',
  'Site',
  'Date',
  'Round',
  'White',
  'Black',
  'Result',
  'SetUp',
  'FEN',
  'Variant',
  'Termination',
  'TimeControl',
  'WhiteElo',
  'BlackElo',
  'ECO',
  'Annotator',
];

const BY_LOWER_CASE = new Map(COMMON_TAGS.map((name) => [name.toLowerCase(), name]));

/** The standard's spelling of `name`, if it is a common tag in any case. */
export const commonTagName = (name: string): string | undefined =>
  BY_LOWER_CASE.get(name.toLowerCase());
