import { expect, it } from 'vitest';
import { readWords } from '../../../src/domain/games/words/read-words.js';
import { decodeFile } from '../../../src/services/core/decode-text.js';

const wordsOf = (file) => readWords(decodeFile(Buffer.from(file)).text);

const read = (file) => [...wordsOf(file)].sort((one, other) => one.localeCompare(other)).join(' ');

const CLEAN = 'cafe\ncat\ndog\nzebra\n';

it.each(
  Object.entries({
    clean: CLEAN,
    'mixed case and repeats': 'Cafe\nCAT\ncat\ndOg\nzebra',
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    CR: CLEAN.replaceAll('\n', '\r'),
    'a byte-order mark': `\uFEFF${CLEAN}`,
    'UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
    'big-endian UTF-16 with no mark': Buffer.from(CLEAN, 'utf16le').swap16(),
    'Latin-1': Buffer.from('café\ncat\ndog\nzebra', 'latin1'),
    'a byte-order mark and one bad byte': Buffer.concat([
      Buffer.from('\uFEFFcafé\ncat\ndog\nzebra\n'),
      Buffer.from('na\xefve', 'latin1'),
    ]),
    'a combining accent': 'cafe\u0301\ncat\ndog\nzebra',
    'a title': `Club Tournament Words (2019). 4 words.\n\n${CLEAN}`,
    'a title of one word and a year': `Animals 2019\n${CLEAN}`,
    'a title with a colon': `Animals:\n${CLEAN}`,
    'an underlined title': `Animals\n=======\n${CLEAN}`,
    'comments and a footer': '# mine\ncafe\ncat # pet\ndog\nzebra\nEnd of list',
    definitions: 'Word\tDefinition\nCAFE\ta place\nCAT\ta pet\nDOG\tto follow\nZEBRA\ta horse',
    'definitions after a space':
      'My club words\nCAFE a place to eat [n -S]\nCAT a small pet, Felis catus [n -S]\nDOG to follow\nZEBRA A striped horse',
    'definitions for most words':
      'CAFE\nCAT a small pet\nDOG to follow about\nZEBRA a striped horse',
    'definitions after a colon': 'zebra: a horse\ncafé: a place\ncat: a small pet\ndog: to follow',
    'definitions after a dash':
      '1. Cat - a pet\n2. Cafe – a place\n3. Dog - to follow\n4. Zebra - a horse',
    'parts of speech': 'cafe (n.) a place\ncat (n.) a pet\ndog (v.) to follow\nzebra [n] a horse',
    '300,000 rows with empty cells': `cafe,,\ncat,,\ndog,,\nzebra,,\n${',,\n'.repeat(300_000)}`,
    'a million spaces before it': ' '.repeat(1e6) + CLEAN,
    punctuation: '"cafe",\n\'cat\';\n- dog.\n\tzebra!',
    numbers: '1.\tcafe\n2.\tcat\n3.\tdog\n4.\tzebra',
    commas: 'My own words\ncafe, cat\ndog, zebra',
    'definitions from a spreadsheet': 'cafe,a place\ncat,"a pet, often"\ndog,hound\nzebra,a horse',
    'a Markdown fence': `\`\`\`text\n${CLEAN}\`\`\``,
    spaces: 'cafe cat dog zebra',
    'entries that tiles cannot spell': `${CLEAN}a\ndon't\ncat's\nco-op\nice cream\nmp3\nкот\n${'z'.repeat(16)}`,
  }),
)('reads a list: %s', (_, file) => {
  expect(read(file)).toBe('CAFE CAT DOG ZEBRA');
});

const SORTED = 'ANT BEE CAT DOG EEL FOX GNU HEN';

it('reads the first word of each line, where only their order shows them to be defined', () => {
  const lines = SORTED.split(' ').map((word) => `${word.toLowerCase()} an animal of some kind`);
  expect(read(['Some animals', ...lines].join('\n'))).toBe(SORTED);
});

it('reads every word of a sorted list with several on a line', () => {
  const lines = SORTED.split(' ').map((word) => `${word} ${word}S`);
  expect(read(lines.join('\n'))).toBe(lines.join(' '));
});

it('takes a play for a book', () => {
  expect(read('ANN go home\nBOB not yet\nANN why not\nBOB it rains')).toBe(
    'ANN BOB GO HOME IT NOT RAINS WHY YET',
  );
});

it('finds no words in a long list in another script', () => {
  expect(read('слово\n'.repeat(300_000))).toBe('');
});

it('reads every word of a book, and no piece of one', () => {
  const book = '\t“Don’t go,” said Zoë’s well-read aunt—\n‘the _har-\nbour_ is shut--go home.’';
  expect(read(book)).toBe('AUNT GO HARBOUR HOME IS READ SAID SHUT THE WELL ZOE');
});

it("knows Windows' curly apostrophe", () => {
  expect(read(Buffer.from('we don\x92t go', 'latin1'))).toBe('GO WE');
});

it("leaves out Project Gutenberg's wrapper", () => {
  const mark = (which) => `*** ${which} OF THE PROJECT GUTENBERG EBOOK TALE ***`;
  const book = ['Free for all', mark('START'), 'It was dark.', mark('END'), 'Full licence here'];
  expect(read(book.join('\r\n'))).toBe('DARK IT WAS');
});

it.each(['PK\x03\x04\0\0word', '%PDF-1.7\nobj'])('takes %j for no text', (file) => {
  expect(wordsOf(file)).toBeNull();
});
