// CSV in which a name stays text, whichever spreadsheet opens it.
import { stringify } from 'csv-stringify/sync';

type Rows = readonly (readonly unknown[])[];

// Without the mark, Excel reads names in the machine's legacy encoding.
const BYTE_ORDER_MARK = '\uFEFF';

const PLAIN_TEXT = /^[\p{L}\d][\p{L}\d ]*$/u;

export const csvLines = (rows: Rows): string =>
  stringify([...rows], {
    escape_formulas: true,
    // Some spreadsheets split at semicolons, which would let a formula start inside a name.
    quoted_match: /;/,
    cast: { boolean: String },
  });

/** A whole file, or the start of one. */
export const csvFile = (rows: Rows): string => BYTE_ORDER_MARK + csvLines(rows);

/** For a file with too many rows to send each through `csvLines`. */
export const csvCell = (text: string): string =>
  PLAIN_TEXT.test(text) ? text : csvLines([[text]]).slice(0, -1);
