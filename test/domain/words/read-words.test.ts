import { expect, it } from 'vitest';
import { readWords } from '../../../src/domain/words/read-words.js';
import { decodeFile } from '../../../src/services/decode-text.js';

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
